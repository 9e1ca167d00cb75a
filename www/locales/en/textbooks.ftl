## The textbook shelf

lesson-textbooks-lead = Worked examples, each with its book’s conventions. Follow one with the book open, then change a number.
lesson-textbooks-key =
    $T$: threshold, the weight on $x_0 = −1$
    $b$: bias, the weight on $x_0 = +1$, so $b = −T$
    $w$, $W$: a weight, and a unit’s weight vector
    $w_12^(2)$: in layer 2, the weight to unit 1 from input 2
    $net$, $y$, $o$: net input, hidden output, output
    $d$, $E$, $η$: target, error, learning rate
    $δ$: $∂E/∂net$, or its opposite where the book has it so


shelf-title = On the shelf
shelf-example = Worked example
printed-title = What the book prints
printed-credit = From { $source }
printed-restore = Back to the book’s numbers
printed-waiting = Running the example…
printed-agree = { $count ->
    [one] This run gives the printed value.
   *[other] This run gives all { $count } printed values.
}
printed-differ = Of the { $count } printed values, this run differs in { $differing }.
printed-book-has = (book: { $text })
printed-values = Printed values
printed-start = Start
printed-step = Step { $step }
printed-end = End
printed-epochs = epochs

book-course = The course
book-course-credit = the neural networks course that these lessons follow
book-negnevitsky = Negnevitsky
book-negnevitsky-credit = Michael Negnevitsky, Artificial Intelligence (lecture slides)
book-li-hang = Li Hang
book-li-hang-credit = Li Hang, 统计学习方法 (Statistical Learning Methods), example 2.1
book-hagan = Hagan et al.
book-hagan-credit = Martin Hagan et al., Neural Network Design, chapter 4 (a copy of its slides)
book-exercises = Common exercises
book-exercises-credit = an exercise that is common in course notes
book-goodfellow = Goodfellow et al.
book-goodfellow-credit = Ian Goodfellow, Yoshua Bengio and Aaron Courville, Deep Learning, section 6.1
book-mazur = Mazur
book-mazur-credit = Matt Mazur, A Step by Step Backpropagation Example

lesson-textbooks-and-gate = Example 1: AND
lesson-textbooks-and-gate-note = The course gives $w = (0.5, 0.5)$ and $T = 0.75$, and prints the truth table. Nothing is trained. Only the row $(1, 1)$ reaches the threshold.
lesson-textbooks-or-gate = Example 2: OR
lesson-textbooks-or-gate-note = The course gives $w = (1, 1)$ and $T = 0.5$, and prints the truth table. Either input alone reaches the threshold.
lesson-textbooks-three-inputs = Example 3: three inputs
lesson-textbooks-three-inputs-note = The threshold comes first in $W$, on $x_0 = −1$, and the output is ±1. The course prints three steps and stops, before the weights are right. Step on: they last change at step 12, and epoch 5 is clean.
lesson-textbooks-negnevitsky-and = Learning AND
lesson-textbooks-negnevitsky-and-note = The threshold stays at 0.2, and the table runs for five epochs. At step 8 the net input is exactly 0, and the unit fires. A program in floats gets a hair below 0 there and leaves the table: see for yourself with 64-bit floats, under Rule and conventions.
lesson-textbooks-negnevitsky-xor = XOR: the first step
lesson-textbooks-negnevitsky-xor-note = One step of backpropagation on the sample $(1, 1)$, with thresholds on $x_0 = −1$. The slides define $δ$ from $d − o$, so here $δ = −∂E/∂net$ and $ΔW = ηδX$. The weights are the same under either sign.
lesson-textbooks-li-hang = Example 2.1
lesson-textbooks-li-hang-note = A bias $b$, a zero start and $η = 1$. A sample is corrected when $d·net ≤ 0$. The book lists only its seven corrections, while the steps here also count the samples that pass. After step 9, $w = (0, 0)$ and there is no line.
lesson-textbooks-li-hang-other-order = Example 2.1, another order
lesson-textbooks-li-hang-other-order-note = The book takes the wrong samples in another order, and prints the other line that this ends on: the solution is not unique. On the way the line stands vertical.
lesson-textbooks-hagan-perceptron = A perceptron with no bias
lesson-textbooks-hagan-perceptron-note = With no bias, the line always passes through the origin. Each of the three steps adds the input to $w$ or takes it away, and after them every sample is right.
lesson-textbooks-hebb-sign = Hebb’s rule
lesson-textbooks-hebb-sign-note = Four inputs, no threshold and no targets. With a ±1 output and $η = 1$, each of the three steps adds the input to the weights or takes it away, as the unit’s own output says.
lesson-textbooks-hebb-and = A Hebb net for AND
lesson-textbooks-hebb-and-note = Inputs and targets are ±1, and the target stands in for the output: $ΔW = dX$. One pass from zero gives $w = (2, 2)$ and $b = −2$, which computes AND.
lesson-textbooks-adaline-or = Adaline for OR
lesson-textbooks-adaline-or-note = A linear unit on ±1 inputs and targets, with every weight starting at 0.1. The exercise prints one epoch of the LMS rule, $ΔW = η(d − net)X$.
lesson-textbooks-xor-least-squares = XOR: the best linear fit
lesson-textbooks-xor-least-squares-note = The book solves for the linear model with the least squared error, and gets $w = 0$ and $b = ½$. The output is 0.5 everywhere, so it says nothing about the class.
lesson-textbooks-xor-relu = XOR with ReLU units
lesson-textbooks-xor-relu-note = The book gives the weights of two ReLU hidden units and a linear output, and works out the four outputs. The hidden layer takes $(0, 1)$ and $(1, 0)$ to the same point.
lesson-textbooks-mazur = Backpropagation by hand
lesson-textbooks-mazur-note = One sample, $η = 0.5$, and biases that are not trained. Only the first step is compared: the article’s closing figures come from hidden deltas that use weights already updated, while here they use those from before the step.
