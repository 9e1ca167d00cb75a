export-trace = Trace
export-pictures = Pictures
export-network = Network
export-paper = On paper
export-first = { $kind ->
    [rows] From row
   *[steps] From step
}
export-last = { $kind ->
    [rows] to row
   *[steps] to step
}
export-total = { $kind ->
   *[steps] of { $total }
}
export-most = { $kind ->
    [rows] At most { $most } rows fit at a time. For more, start from row { $next }.
   *[steps] At most { $most } steps fit at a time. For more, start from step { $next }.
}
export-trace-digits = CSV has every digit. Markdown and LaTeX round as the page does.
export-picture = { $text } as { $format }
export-no-pictures = The panels on this page have no pictures.
export-picture-failed = This page does not let the browser make a PNG. Save the SVG instead.
export-moment = Weights to save
export-at-end = At the end, after step { $step }
export-at-step = As shown, after step { $step }
export-weights = Weights as JSON
export-numpy = NumPy script
export-preview = Worked solution
export-paper-hint = The arithmetic of every step, to print or save as a PDF.
export-preparing = Preparing…
export-cancel = Cancel

## In the files

export-row = Row
export-samples = Samples
export-standardised = standardised { $text }
export-caption = Training trace under the rule { $rule }. Weights are those after each step.
export-caption-outputs = Outputs of the network under the rule { $rule }.
export-rounded = Long numbers are rounded.
export-script-title = The network from Perceptron Lab, with its weights after step { $step }.
export-script-exact = Exact fractions, so that a net input of exactly 0 is not lost to rounding.
export-script-floats = Takes numbers, and also text such as "1/3".
export-script-standardise = Standardise by the training rows' mean and standard deviation.
export-script-order = Term by term: at a jump of the activation, the order of the sum matters.
export-script-layers = Each layer's activation and weights: a row for each unit, with any w0 first.
export-script-samples = Samples 1 to { $count } of { $total }.

## The worked solution

solution-title = Worked solution
solution-print = Print
solution-given = Given
solution-size = { $rows } samples of { $inputs } { $inputs ->
    [one] input
   *[other] inputs
}.
solution-abridged = Of a large network only the chosen unit is worked out, and of a large batch only the first sample.
solution-step = Step { $step }, epoch { $epoch }
solution-result = Result
solution-weights = The weights after step { $step }:
solution-figures = Print adds the page’s pictures here, as they are at step { $step }.
solution-moment = { ", " }at step { $step }
