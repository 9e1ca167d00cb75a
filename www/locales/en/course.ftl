## The list of lessons, and what stands around each lesson's text

lessons = Lessons
part-start = Start
part-one-neuron = One neuron
part-limits = Its limits
part-layers = More layers
part-error = Learning from error
part-beyond = Beyond
lesson-text = Lesson text
things-to-try = Try this
symbol-key = Symbols
reset = Reset
reset-lesson = Reset the lesson
next-lesson = Next: { $title }
close = Close
lesson-workbench-lead = Change $η$ or an initial weight, and the whole run changes. Every number is the one that you get by hand.
own-edits = Your edits
to-the-text = Read the lesson, and see what to try ↓
