## The cycle

cycle-title = The cycle
cycle-caption = $W$ before each correction. The ring marks the sample that is wrong.
cycle-before-step = step { $step }
cycle-again = the first again
cycle-more = { $count } more

## The census

gallery-title = Every function
gallery-inputs = { $count } inputs
gallery-separable = Linearly separable: { $count }
gallery-inseparable = Not separable: { $count }
function-0000 = always 0
function-0001 = AND
function-0010 = x₁ > x₂
function-0011 = x₁
function-0100 = x₁ < x₂
function-0101 = x₂
function-0110 = XOR
function-0111 = OR
function-1000 = NOR
function-1001 = XNOR
function-1010 = NOT x₂
function-1011 = x₁ ≥ x₂
function-1100 = NOT x₁
function-1101 = x₁ ≤ x₂
function-1110 = NAND
function-1111 = always 1
counts-title = The count
counts-inputs = Inputs $n$
counts-functions = Functions
counts-separable = Separable
counts-share = Share
counts-counting = Counting…
counts-computed = computed just now, in this page
counts-dropped-digit = Some lecture slides print 5,028,134 for $n = 6$. They have dropped the first digit of **{ $count }**.

## Hidden space

hidden-title = Hidden space
hidden-none = This network has no hidden layer. Add one to see where it puts the samples.
hidden-line = the output’s boundary
hidden-no-line = no boundary of the output in view
hidden-mesh = a grid over the inputs
hidden-labels = Labels are the inputs.
hidden-slice = The other hidden units are held as for row { $number }.
hidden-across = Hidden unit across
hidden-upwards = Hidden unit upwards
hidden-describe = The samples, placed by the outputs of the last hidden layer, on a plane that is coloured by the network’s output.

## Decision regions

drawing-title = Draw a region
drawing-pad = Drawing area
drawing-describe = The plane of inputs, coloured by the network’s output. Polygons drawn: { $count }. Their corners are listed below.
drawing-hint = Click or tap to start a polygon. Drag a corner to move it.
drawing-hint-more = Add more corners.
drawing-hint-close = Add corners, or choose the first one again to close the polygon.
drawing-keys = Arrows move the cursor (faster with Shift). Enter adds a corner, closes the polygon, or picks up and drops a corner. N goes to the next corner, Delete removes it, and Esc gives up the polygon.
drawing-cursor = Cursor at { $place }
drawing-moving = Moving the corner to { $place }
drawing-close = Close the polygon
drawing-clear = Clear
drawing-polygon = Polygon { $number }
drawing-corners = Corners of polygon { $number }
drawing-remove = Remove polygon { $number }
drawing-outline = the region’s edge
drawing-units = Units by layer: **{ $units }**
drawing-needs-plane = Drawing needs a network with two inputs and one output. Choose a cell of the table to get one.
drawing-pairs = Write at least three corners, two numbers each: (0, 0) (1, 0) (0, 1).
drawing-no-area = Polygon { $number } would enclose no area. Its corners must not all lie on one line.
drawing-too-many = The polygons can have at most { $limit } corners together.
drawing-too-intricate = The edges cross so often that the region falls into too many pieces.
steepness = Steepness
steepness-hard = threshold
steepness-sigmoid = sigmoid, { $value }
comparison-title = What each depth can enclose
comparison-hint = Choose one to edit it.
comparison-structure = Structure and region
comparison-xor = XOR
comparison-hooks = Interlocking classes
comparison-depth-0 = No hidden layer
comparison-depth-1 = One hidden layer
comparison-depth-2 = Two hidden layers
comparison-region-0 = a half-plane
comparison-region-1 = convex, open or closed
comparison-region-2 = any shape
comparison-tally = { $right } of { $count } right
