## The lessons on learning from error

lesson-least-squares-lead = Press **Add function**, or drag a point: the best fit follows at once.
lesson-least-squares-text =
    A single-layer network with $c$ linear outputs need not see $x$ itself. Give it **basis functions** $u_j(x)$, with $u_0 = −1$, and output $k$ is $y_k = Σ_j w_kj u_j(x)$. Over all samples and outputs, the error is

    $E = ½ΣΣ(y − t)^2$

    It is least where its gradient is zero. With one row of $U$ and of $T$ for each sample, that gives the **normal equations** $U^[T]UW^T = U^[T]T$, and no training is needed:

    $W^T = (U^[T]U)^[−1]U^[T]T$

    A best $W$ always exists. The inverse exists, and the answer is unique, only when the columns of $U$ are linearly independent.
lesson-least-squares-wave = Fit a wave with other functions
lesson-least-squares-wave-note = The curve bends, yet it is still linear in the weights. Type x^2 for $u_2$, then add a function, and compare the errors. Click the plot to add a point.
lesson-least-squares-singular = Make the inverse fail
lesson-least-squares-singular-note = $u_3 = u_1 + u_2$ adds nothing new, so weight can move between the three without changing the curve. Remove $u_3$: the inverse returns, and $E$ stays the same.
lesson-least-squares-classes = Classify with three outputs
lesson-least-squares-classes-note = Each class has a column of $T$: 1 for its own samples, 0 for the rest. One inverse serves all three. An output claims the region where it is above 0.5.
lesson-least-squares-key =
    $U$: a row $(u_0, u_1, …)$ for each sample
    $T$: the **target matrix**, a row for each sample. Here $T$ is not the threshold, which is $w_k0$. A raised T is a transpose.
    $W$: the weights, a row for each of the $c$ outputs
    $y$, $t$: an output and its target

lesson-hebb-lead = Each of these rules adds a multiple of the input to the weights. Press **Step** (›) to watch.
lesson-hebb-text =
    Hebb (1949) proposed that a link grows stronger when the cells at both its ends are active together:

    $ΔW = ηoX$

    No teacher is needed, but nothing tells it to stop: the weights grow for ever. With $d$ in place of $o$, it stores given pairs.

    Widrow and Hoff (1960) trained a **linear unit**, $o = net$, by how far it misses. This is the **least mean squares** (LMS) rule:

    $ΔW = η(d − o)X$

    It looks like the perceptron rule, but it runs down the squared error, and goes on when the class is already right. **Online** LMS updates after each sample; **batch** LMS sums the changes over the whole set first.
lesson-hebb-lms = Step LMS towards a line
lesson-hebb-lms-note = Each step pulls the line towards the ringed sample, by more when it misses by more. No line meets all four points, so the steps never end.
lesson-hebb-hover = Batch arrives, online hovers
lesson-hebb-hover-note = Online LMS circles the least-squares weights, since each sample pulls its own way. Choose **Batch** and the path ends on them. Halve $η$ and the online loop shrinks.
lesson-hebb-limit = Find the $η$ at which it diverges
lesson-hebb-limit-note = Along the steepest direction, a batch step multiplies the offset from the minimum by $1 − ηλ_[max]$. Past $η = 2/λ_[max]$ that factor is below −1. Try **Just below**.
lesson-hebb-key =
    $X$, $W$: the input and weight vectors; $T$: the threshold, the weight on $x_0 = −1$
    $o$, $d$: the output and its target; $δ = d − o$ for a linear unit
    $W*$: the least-squares weights, the minimum marked on the surface
    $λ_[max]$: the largest eigenvalue of $U^[T]U$, where $U$ has a row $X$ for each sample

lesson-gradient-descent-lead = Click anywhere on the surface to start from there, then press **Play**.
lesson-gradient-descent-text =
    Every choice of weights has an error, so $E$ is a landscape over the weights. The first map shows it from above, for a linear unit with a threshold $T$ and one weight.

    The **gradient** $∇E$ points straight uphill, across the contours. Gradient descent steps the other way, again and again:

    $Δw = −η∇E$

    For a linear unit $E$ is **convex**: one bowl, whose bottom is reached from any start if $η$ is small enough. With hidden units it is not, and descent ends in whichever valley it began in.

    Using the curvature $H$ as well, **Newton’s method** steps by $−H^[−1]∇E$.
lesson-gradient-descent-steps = Too small, right and too large
lesson-gradient-descent-steps-note = With $η$ = 0.01 the path creeps, and 100 steps are not enough. Press **About right**, then **Too large**: the path jumps across the valley and climbs out.
lesson-gradient-descent-valleys = A surface that is not convex
lesson-gradient-descent-valleys-note = One sigmoid hidden unit makes two valleys. This start ends in the **local minimum**, at $E$ ≈ 2.5. Click in the upper left to reach the deeper one, at 1.7.
lesson-gradient-descent-newton = Compare a Newton step
lesson-gradient-descent-newton-note = The gradient crosses the contour squarely and misses the bottom; Newton’s step points right at it. Its price is inverting $H$. Turn it on in the surface that is not convex, too.
lesson-gradient-descent-key =
    $E = ½Σ(y − t)^2$: the error over all samples, with outputs $y$ and targets $t$
    $T$: here the threshold, the weight on $x_0 = −1$
    $∇E$: the slopes $∂E/∂w$; $H$: the matrix of second derivatives
    $η$: the step size, or learning rate
    $λ_[max]$: the sharpest curvature, the largest eigenvalue of $H$

lesson-backprop-lead = Press **Next stage** to follow one sample forwards, and its error backwards.
lesson-backprop-text =
    Gradient descent needs $∂E/∂w$ for every weight, but hidden units have no targets. The chain rule supplies the slopes, a layer at a time.

    Going **forward**, compute $a$ and $z$ in the hidden layer, then $b$ and $y$ at the output. Going **backward**, find each unit’s $δ$:

    $δ_k^(2) = φ′(b_k)·∂E/∂y_k$

    $δ_j^(1) = φ′(a_j)·Σ_k δ_k^(2)w_kj^(2)$

    Then **update** each weight by the $δ$ at its end and the signal $z$ at its start:

    $Δw = −ηΣδz$

    The sum is over the whole set. **Online** updates after every sample instead. To test a slope, nudge its weight both ways and compare the errors.
lesson-backprop-xor = Learn XOR
lesson-backprop-xor-note = Press **Play**. After a long plateau the hidden lines part and enclose one class. Press **Random** for other starts: about nine in ten succeed.
lesson-backprop-twins = Start with equal weights
lesson-backprop-twins-note = Both hidden units get the same $δ$ at every step, so their two lines stay one, and one line cannot do XOR. Change $z_1$’s $w_1$ to 1 to break the tie.
lesson-backprop-trapped = Get caught in a local minimum
lesson-backprop-trapped-note = One hidden unit can fit one slope, and this one took the small slope on the left. Every small change raises $E$, whichever two weights you plot. **Random** nearly always finds the better fit.
lesson-backprop-key =
    $a_j$, $z_j = φ(a_j)$: hidden unit $j$’s net input and output; in the first layer’s update, $z$ is the input $x$
    $b_k$, $y_k = φ(b_k)$, $t_k$: output $k$’s net input, output and target
    $E = ½Σ(y − t)^2$, so $∂E/∂y_k = y_k − t_k$
    $φ$: the activation; $φ′ = φ(1 − φ)$ if logistic
    $w_kj^(2)$: from unit $j$ to unit $k$ of layer 2
    $T$: here a threshold, the weight on a constant −1
