## The basis functions

features-title = Basis functions
features-name = Basis function { $number }
features-add = Add function
features-remove = Remove basis function { $number }
features-hint = Type with { $inputs ->
    [one] x
   *[other] x1 to x{ $inputs }
}, + − * / ^, sin, cos, exp, abs and pi.
