## XOR

lesson-xor-lead = Four points that no line can divide, and the proof.
lesson-xor-text =
    XOR gives 1 when its two inputs differ. On it the perceptron rule never settles: each correction spoils another sample, and the weights come back to where they were.

    More patience will not help. Each row of the truth table is an inequality in $w_1$, $w_2$ and $T$. The two rows with $d = 1$ add up to $w_1 + w_2 ≥ 2T$, and the other two to $w_1 + w_2 < 2T$. No weights satisfy both.

    The plot says the same. A line that has a class on one side has its whole **convex hull** there, the shape of a rubber band around it. Two classes are **linearly separable** exactly when their hulls do not meet, and those of XOR cross at $(0.5, 0.5)$.
lesson-xor-or = Change one target, and it converges
lesson-xor-or-note = With $d = 1$ in the last row the table is OR. The proof is now a set of weights, and the convergence theorem bounds the corrections. Flip other targets in the table: the proof follows.
lesson-xor-points = Prove it for any set of points
lesson-xor-points-note = One square lies among the circles, and the proof needs only the ringed samples. In the decision boundary plot, drag that square out until the hulls part. Click to add points of your own.
lesson-xor-product = Add $x_1·x_2$ as a third input
lesson-xor-product-note = The product lifts the point $(1, 1)$ off the plane, and a plane now divides the four. The same rule converges. Seen in $x_1$ and $x_2$, the boundary is a curve.
lesson-xor-key =
    $x_1$, $x_2$: inputs
    $w_1$, $w_2$: their weights
    $T$: threshold; the unit fires when $w_[1]x_1 + w_[2]x_2 ≥ T$
    $W = (T, w_1, w_2)$: weight vector
    $d$, $o$: target and output
    $η$: learning rate
    $u_1$, $u_2$, $u_3$: basis functions, fed to the unit in place of the inputs
    $γ$, $R$: widest margin, and length of the longest input vector

## The census

lesson-census-lead = XOR is no rare exception. With many inputs, almost every function is out of one unit’s reach.
lesson-census-text =
    A truth table of $n$ inputs has $N = 2^n$ rows, and each row’s output is 0 or 1. So there are $2^N$ Boolean functions: 16 of two inputs, and 256 of three.

    The gallery draws each one on the corners of a square or cube, with a circle for 1 and a square for 0. Choose any to see its proof: weights that compute it, or inequalities that contradict each other.

    One unit computes 14 of the 16, but only 104 of the 256, and the share then collapses. The table is counted as you open this page. Reordering or negating inputs keeps a function separable, so it is enough to test a few and count each with all its relatives.
lesson-census-xnor = See the other one that fails
lesson-census-xnor-note = XNOR is XOR with its classes swapped, so the same two diagonals cross. In each of the other 14, one line cuts the circles off from the squares.
lesson-census-majority = Let three inputs vote
lesson-census-majority-note = The output is 1 when at least two inputs are. Equal weights do it, and their plane cuts the cube in half. Walk through the gallery with the arrow keys.
lesson-census-parity = Try three-input parity
lesson-census-parity-note = The output is 1 when an odd number of inputs are. Four of the eight rows already contradict each other. Can you find the function with the fewest circles that is not separable?
lesson-census-key =
    $n$: number of inputs
    $N$: number of rows in the truth table
    $x_1$, $x_2$, $x_3$: inputs, each 0 or 1
    $w = (w_1, w_2, …)$: their weights
    $T$: threshold; the unit fires when $Σw_[i]x_i ≥ T$

## Two layers

lesson-two-layers-lead = A hidden layer moves the samples to where one line is enough.
lesson-two-layers-text =
    One line cannot solve XOR, but two can. In the course’s Example 4, each of two **hidden units** draws a line. Both fire in the strip between the lines, which holds $(0, 0)$ and $(1, 1)$.

    The output unit never sees the inputs, only $y_1$ and $y_2$. Read their columns in the truth table: the four inputs become 11, 10, 01 and 11. In this **hidden space** both squares land on one point, and a single line cuts it off. The output is $y_1$ NAND $y_2$.

    The course gives no weights; these are one choice of many, and you can edit them all. They are given, not learnt, because the perceptron rule needs a target, and a hidden unit has none.
lesson-two-layers-or-nand = Build XOR another way
lesson-two-layers-or-nand-note = Now $y_1$ is OR, $y_2$ is NAND, and the output ANDs them. The strip runs the other way and holds the circles, and it is they that share a point in hidden space.
lesson-two-layers-mend = Mend a broken network
lesson-two-layers-mend-note = The line of $y_2$ has slid past $(0, 1)$, which now shares a point with both squares in hidden space. No output weights can part them. Change the $T$ of $y_2$ until all four rows are right.
lesson-two-layers-smooth = Use sigmoid units
lesson-two-layers-smooth-note = Sigmoid units give any value between 0 and 1. The grid shows how they bend the square of inputs: the corners with the two squares come close together, and a straight line again does the rest.
lesson-two-layers-key =
    $x_1$, $x_2$: inputs
    $y_1$, $y_2$: outputs of the hidden units
    $o$, $d$: the network’s output, and its target
    $w_1$, $w_2$, $T$: a unit’s weights and threshold
    $net$: a unit’s weighted sum, less $T$
    $(1)$, $(2)$ above a symbol: hidden layer, output layer

## Decision regions

lesson-regions-lead = Draw any shape, and get the network that fires inside it.
lesson-regions-text =
    A network’s **decision region** is where it outputs 1. With no hidden layer it is a half-plane.

    With one hidden layer, each hidden unit draws a line. If the output ANDs them, the region is **convex**: open like a strip, or closed like a polygon.

    With two, the second layer makes several convex pieces and the output ORs them. That gives **any shape** with straight edges, concave or in separate parts, and more lines follow a curve as closely as you like.

    “One hidden layer, convex regions” holds only when the output is an AND. **With other output weights, one hidden layer can do more.**
lesson-regions-draw = Draw your own region
lesson-regions-draw-note = Click corner after corner, then the first again. Enclose the circles and no square, with one polygon or several. A convex one needs one hidden layer; dent it, and a second appears.
lesson-regions-smooth = Round the corners
lesson-regions-smooth-note = The same network, with sigmoid units and its weights scaled up. Move the steepness slider: the curves sharpen into the polygon, and fade when they are too gentle. The table follows.
lesson-regions-star = Make a star with one hidden layer
lesson-regions-star-note = Five lines, and an output that fires when any four of them do: the region is not convex. Under Weights, raise the output’s $T$ from 3.5 to 4.5. That is an AND, and only the pentagon is left.
lesson-regions-key =
    $x_1$, $x_2$: inputs
    $y$, $o$: output of a hidden unit, and of the network
    $w$, $T$: a unit’s weights and threshold
    AND of $k$ units: every $w = 1$, $T = k − ½$
    OR: every $w = 1$, $T = ½$
    Steepness: the size of a first-layer sigmoid unit’s largest weight
