## History

lesson-history-lead = A century of ideas. Each entry opens the lesson in which you can try it.
lesson-history-text =
    Can a machine think by following rules, by copying the brain, or by acting in the world? Each answer became a school of artificial intelligence. Neural networks belong to the second, **connectionism**.

    Their story has a rise, a fall and a revival. The perceptron raised great hopes in the late 1950s. In 1969 Minsky and Papert proved what it cannot do, and interest ebbed for more than a decade.

    Those proofs were about networks with **no hidden layer**. The field lacked a way to train hidden units, which backpropagation then supplied.
lesson-history-key =
    AI: artificial intelligence
    LMS: least mean squares
    ART: adaptive resonance theory
    XOR: exclusive or
lesson-history-setback = Follow the rise, fall and revival
lesson-history-setback-note = Open 1969 to watch one unit fail on XOR, and then 1986 to watch a hidden layer learn it. The remedy was in a thesis twelve years earlier.
lesson-history-supervised = Trace learning with a teacher
lesson-history-supervised-note = Each of these rules multiplies an error by an input. They differ in which error they take.
lesson-history-unsupervised = Trace learning without one
lesson-history-unsupervised-note = No target appears in these rules. They build on one idea: units that are active together become more strongly linked.

history-timeline = Timeline
thread-all = All
thread-supervised = Supervised
thread-unsupervised = Unsupervised
thread-setback = Fall and revival
history-1890 = James: association in the brain
history-1890-text = Brain processes that were active together tend to excite each other.
history-1943 = McCulloch and Pitts: the threshold unit
history-1943-text = The first mathematical neuron. Networks of them compute logic.
history-1949 = Hebb: a rule for learning
history-1949-text = A synapse grows stronger when one cell helps to fire the other.
history-1956 = Dartmouth: the name “artificial intelligence”
history-1956-text = A summer workshop founds the field, with logic in the lead.
history-1957 = Rosenblatt: the perceptron
history-1957-text = A threshold unit that learns to classify from its mistakes.
history-1960 = Widrow and Hoff: Adaline and LMS
history-1960-text = A linear unit learns by lowering its squared error.
history-1969 = Minsky and Papert: the perceptron’s limits
history-1969-text = A network with no hidden layer cannot compute even XOR.
history-1974 = Werbos: gradients through many layers
history-1974-text = His thesis describes backpropagation, and is little noticed.
history-1976 = Grossberg: ART
history-1976-text = Competition and feedback learn new classes and keep the old.
history-1982 = Hopfield: memory in a connected network
history-1982-text = The state runs down an energy function to a stored pattern.
history-1986 = Rumelhart, Hinton and Williams: backpropagation
history-1986-text = Hidden units learn useful features, and the field revives.
history-footnote = * Some slides date Hebb 1944, Widrow 1962 and ART 1974. The years here are those of the publications.

history-schools = Three schools of AI
history-schools-list =
    {""}**Symbolism.** Thinking is handling symbols by rules, as in logic and expert systems.
    {""}**Connectionism.** Thinking arises from many simple units and the strengths of their links.
    {""}**Behaviourism.** Intelligence lies in sensing and acting, and grows by adapting to the world.
history-computational = Computational intelligence
history-computational-list =
    {""}**Neural networks** learn from examples, after the brain.
    {""}**Evolutionary computation** searches by variation and selection.
    {""}**Fuzzy logic** reasons with degrees of truth.
history-learning = Two kinds of learning
history-learning-list =
    {""}**Supervised.** Each input comes with a target, and the error adjusts the weights.
    {""}**Unsupervised.** There are only inputs, and the network finds their regularities.
