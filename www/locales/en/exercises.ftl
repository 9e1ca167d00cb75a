## The lesson

lesson-exercises-lead = Work by hand, and have every line marked.
lesson-exercises-text =
    Choose a kind, work it out on paper, and type in what you get. Any right answer passes: 1/2 or 0.5, and any weights that do the job.

    Each line of working is worth one mark. If a common slip explains a wrong number, you are told which. Later lines are marked from your own numbers, so one slip costs one mark.

    A **teacher** can set any kind for a class. A student's name or number picks their own variant, on screen, on paper or in a course platform.

    The marking happens in the student's browser. That suits practice and homework, but not a secure exam.
lesson-exercises-set = Set an exercise for a class
lesson-exercises-set-note = Keep the exercise file. Its kind and assignment number bring back every student's variant.

exercise-sides = Practise or set
exercise-side-practise = Practise
exercise-side-set = Set for a class
exercise-practice-title = Practice
exercise-practise-this = Practise: { $kind }
exercise-kind = Kind
exercise-another = Another one
exercise-previous = Previous one
exercise-numbered = { $kind } (no. { $number })
exercise-show-solution = Show a solution
exercise-hide-solution = Hide the solution
exercise-solution = One solution

## The kinds

exercise-trace = Fill in a perceptron trace
exercise-trace-task = Train the unit for six steps with $ΔW = η(d − o)X$ and $η = { $rate }$. The input is $X = (−1, x_1, x_2)$, the weights are $W = (T, w_1, w_2)$, and $o = sgn(net)$ with $sgn(0) = +1$. In each row give net, $o$ and the weights after that step, exactly.
exercise-trace-hint-1 = Each row has three moves: find net from the weights in the row above, take its sign, and correct the weights if $o ≠ d$.
exercise-trace-hint-2 = $net = w_[1]x_1 + w_[2]x_2 − T$. If $o = d$, copy the weights down. If not, $d − o$ is +2 or −2, and $T$ changes too, by $η(d − o)·(−1)$.
exercise-trace-hint-3 = Step 1 begins with $net = { $sum }$.

exercise-weights = Find weights for a truth table
exercise-weights-task = Find a threshold and weights with which one unit gives $d$ in every row. It outputs 1 when $w_[1]x_1 + w_[2]x_2 + w_[3]x_3 − T ≥ 0$, and { $low } otherwise. Any that work are right.
exercise-weights-hint-1 = Find the signs first. Compare two rows that differ in one input only: if raising that input turns the unit on, its weight is positive.
exercise-weights-hint-2 = Weights of ±1 and ±2 are enough. An input that changes $d$ more often than another needs the larger weight.
exercise-weights-hint-3 = Work out $w_[1]x_1 + w_[2]x_2 + w_[3]x_3$ for all eight rows. Put $T$ between the lowest sum that has $d = 1$ and the highest of the others.

exercise-separable = Separable or not?
exercise-separable-task = Can one straight line part the two classes? Prove your answer. If it can, give weights with $w_[1]x_1 + w_[2]x_2 − T ≥ 0$ exactly where $d = 1$. If it cannot, give a point that lies in the convex hulls of both classes, edges included.
exercise-separable-hint-1 = Join up the three points of each class. Each triangle, or segment, is that class's convex hull.
exercise-separable-hint-2 = A line can part the classes exactly when the two hulls have no point in common.
exercise-separable-hint-3 = If the hulls meet, look for a grid point in both. If not, draw a line through the gap, and write it as $w_[1]x_1 + w_[2]x_2 = T$ with $(w_1, w_2)$ pointing to the circles.

exercise-xor = Build XOR from two layers
exercise-xor-task = The first hidden unit is given. Choose the second, and the output unit, so that the network computes XOR. A unit outputs 1 when its weighted sum minus $T$ is at least 0, and { $low } otherwise. Any weights that work are right.
exercise-xor-hint-1 = Work out the given unit's output $z_1$ in all four rows. It sets one row apart from the other three.
exercise-xor-hint-2 = One other row has the same $d$ as that one. Make the second hidden unit fire in that row only.
exercise-xor-hint-3 = Now list $(z_1, z_2)$ and $d$ for each row. There are only three different pairs, and one line parts them as $d$ asks.

exercise-least-squares = Fit a line by least squares
exercise-least-squares-task = Fit $y = w_[0]u_0 + w_[1]u_1$, with $u_0 = −1$ and $u_1 = x$, so that $E = ½Σ(y − t)^2$ is least. Each row of $U$ is $(−1, x)$, and $T$ is the column of targets $t$. Give exact values. One that does not end may be rounded to 4 decimal places.
exercise-least-squares-hint-1 = The best weights solve the normal equations $U^[T]UW^[T] = U^[T]T$: two equations in $w_0$ and $w_1$.
exercise-least-squares-hint-2 = The rows of $U^[T]U$ are $(4, −Σx)$ and $(−Σx, Σx^2)$, and $U^[T]T$ holds $−Σt$ and $Σx·t$.
exercise-least-squares-hint-3 = Solve the two equations by elimination. Then find $y = w_[1]x − w_0$ at each point, square each $y − t$, add them up and halve.

exercise-backprop = Take one backpropagation step
exercise-backprop-task = Every unit is logistic, $φ(u) = 1/(1 + e^[−u])$, and its net input is its weighted sum minus $T$. Take one step on $E = ½(y − t)^2$, with $δ = ∂E/∂net$ and $Δw = −ηδ·input$. Round to 4 decimal places. An answer within 0.0002 is right.
exercise-backprop-hint-1 = Go forward to $y$, then backward for every $δ$. Change no weight until you have them all.
exercise-backprop-hint-2 = $φ′ = φ(1 − φ)$, so $δ^(2) = (y − t)·y(1 − y)$ and $δ_j^(1) = z_j(1 − z_j)·δ^(2)·w_j^(2)$. A threshold's input is −1, so it changes by $+ηδ$.
exercise-backprop-hint-3 = The forward pass begins with $a_1 = { $sum }$.

## The sheet

exercise-step = Step
exercise-start = Start
exercise-step-number = Step { $number }
exercise-cell = { $line }: { $symbol }
exercise-your-answer = Your answer
exercise-your-proof = Proof
exercise-is-separable = Separable
exercise-not-separable = Not separable
exercise-if-separable = If separable
exercise-if-not-separable = If not
exercise-hidden-unit = Hidden unit { $number }
exercise-output-unit = Output unit
exercise-row-right = right
exercise-row-wrong = wrong
exercise-backprop-line-1 = Hidden net inputs
exercise-backprop-line-2 = Hidden outputs
exercise-backprop-line-3 = Output unit
exercise-backprop-line-4 = Output delta
exercise-backprop-line-5 = Hidden deltas
exercise-backprop-line-6 = New output weights
exercise-backprop-line-7 = New hidden weights
exercise-least-squares-line-1 = Matrix
exercise-least-squares-line-2 = Right-hand side
exercise-least-squares-line-3 = Weights
exercise-least-squares-line-4 = Error
exercise-describe-points = The table's points in the plane
exercise-describe-network = Two inputs feed two hidden units, which feed one output unit

## Marks

exercise-check = Check
exercise-hint = Hint { $number } of { $count }
exercise-hints = Hints
exercise-marks = { $marks } of { $count ->
    [1] 1 mark
   *[other] { $count } marks
  }
exercise-all-right = All right.
exercise-changed = Changed since the last check.
exercise-blank = { $count ->
    [1] One answer is still missing.
   *[other] { $count } answers are still missing.
  }
exercise-follows = Dashed boxes are not the true values, but they follow from an earlier slip and lose no further mark.
exercise-wrong = Not right, and no common slip gives it. Work it out again from the numbers before it.
exercise-rows-wrong = These weights get { $count ->
    [1] one row
   *[other] { $count } rows
  } of the table wrong.
exercise-outside-hull = This point is outside the hull of the points with $d = { $class }$.
exercise-wrong-choice = Look again at whether the two hulls meet.
exercise-slip-missing-two = The factor 2 is missing: with outputs of ±1, $d − o$ is ±2.
exercise-slip-missing-two-name = missing factor 2
exercise-slip-threshold-sign = The threshold has the wrong sign: its input is −1, not +1.
exercise-slip-threshold-sign-name = threshold's sign
exercise-slip-sign-of-zero = At $net = 0$ the unit fires: its output is +1.
exercise-slip-sign-of-zero-name = sgn(0)
exercise-slip-stale-weights = These come from older weights. Use those after the step before.
exercise-slip-stale-weights-name = stale weights
exercise-slip-updated-weights = The updated output weights were used. Hidden deltas take the weights from before the step.
exercise-slip-updated-weights-name = deltas from updated weights
exercise-slip-reversed = The change has the right size, but goes the wrong way.
exercise-slip-reversed-name = reversed change
exercise-slip-opposite-delta = The sign is reversed: here $δ = ∂E/∂net$, which has $y − t$ in it.
exercise-slip-opposite-delta-name = sign of δ
exercise-slip-swapped-classes = Every output is the opposite of $d$: the classes are swapped.
exercise-slip-swapped-classes-name = swapped classes
exercise-slip-no-rate = The learning rate $η$ was left out.
exercise-slip-no-rate-name = η left out
exercise-slip-fixed-threshold = The threshold was not updated. It learns like any other weight.
exercise-slip-fixed-threshold-name = threshold not updated
exercise-slip-no-half = This is twice too large: $E$ has a factor ½.
exercise-slip-no-half-name = missing ½
exercise-slip-no-slope = The activation's slope $φ′$ was left out.
exercise-slip-no-slope-name = slope left out
exercise-slip-rounding = Too few decimal places: keep 4.
exercise-slip-rounding-name = rounding

## The student

exercise-name = Your name or student number
exercise-name-note = It picks your own variant, so type it as your teacher asks. Case and spacing do not matter.
exercise-begin = Start
exercise-not-you = Not you?
exercise-save-answers = Save answer file
exercise-open-answers = Open answer file
exercise-kept-here = Your work is kept in this browser. Hand in the answer file.
exercise-kept-in-course = Your best checked score goes to the course, and you can come back later.
exercise-not-kept = This browser cannot keep your work here. Save the answer file before you leave.
exercise-course-failed = The course did not take your work. Check again, or save the answer file before you leave.
exercise-no-course = No course platform was found, so your score is not reported.
exercise-unreadable-progress = Your saved work could not be opened, and typing here will replace it. { $text }
exercise-edit = Back to the teacher's side
exercise-edit-note = You set this exercise in this browser. Students do not see this line.
exercise-cannot-open = This exercise cannot be opened

## The teacher

exercise-set-title = The exercise
exercise-title = Title
exercise-task = Task text
exercise-seed = Assignment number
exercise-seed-note = Another number gives every student another variant.
exercise-new-seed = New number
exercise-share = Link or embed
exercise-scorm = SCORM 1.2 package
exercise-packing = Making the package…
exercise-save = Save exercise file
exercise-open = Open exercise file
exercise-preview = Try it as a student
exercise-preview-name = Student
exercise-sample-student = Ada
exercise-class-title = On paper
exercise-class-list = Class list
exercise-class-note = One student to a line. Of pasted columns, the first picks the variant.
exercise-class-held = The list stays in this tab until you close it.
exercise-class-not-held = The list cannot be kept here through a reload.
exercise-class-count = { $count ->
    [1] 1 student.
   *[other] { $count } students.
  }
exercise-class-twice = “{ $text }” is listed more than once, and gets the same variant each time.
exercise-class-line = Line { $number }: { $text }
exercise-print-sheets = Print sheets
exercise-print-keys = Print keys
exercise-preparing = Preparing the pages…
exercise-key = Key
exercise-key-note = Other answers can be right too.
exercise-marking-title = Mark answer files
exercise-add-files = Add answer files
exercise-marking-note = Choose or drop the students' files. Their marks are worked out again from their answers.
exercise-save-marks = Save marks as CSV
exercise-clear-files = Clear
exercise-adopt = Switch to: { $kind }, number { $text }
exercise-marks-title = Marks
exercise-column-student = Student
exercise-column-score = Score
exercise-column-marks = Marks
exercise-column-out-of = Out of
exercise-column-slips = Slips
exercise-column-file = File
exercise-column-note = Note
exercise-handed-in-twice = This student has more than one file.
exercise-more-files = The CSV has { $count } more.

## Refusals

exercise-too-long = This is longer than { $limit } characters.
exercise-too-many = No more than { $limit } students can be handled at once.
exercise-no-name = A name or number needs a letter or a digit.
exercise-file-too-large = The file is over { $limit } kB, so it is not an exercise or answer file.
exercise-not-utf8 = The file is not UTF-8 text, so it is not an exercise or answer file.
exercise-other-file = This is not an exercise or answer file.
exercise-newer-version = It was made by a newer Perceptron Lab (format { $version }). Open it there.
exercise-no-student = This is an exercise file, with no student's answers.
exercise-other-exercise = These answers are to another exercise: { $kind }, number { $text }.
exercise-other-student = These answers are those of “{ $text }”.
exercise-in-file = { $text }: { $cause }
