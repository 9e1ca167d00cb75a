## Other wirings

lesson-topologies-lead = The same units, wired in loops, can oscillate, compete and remember.
lesson-topologies-text =
    In a **feed-forward** network signals go one way, so the output depends on the input alone. Add **feedback**, **links within a layer**, or links between **all** the units, and it depends on the past as well.

    Time moves in ticks. At each one, every unit works out its net from the outputs of the tick before, all at once:

    $y_i(t + 1) = f(Σw_ij y_j(t) + Σv_ik x_k − T_i)$

    A few units have only a few states, and each state decides the next. So some state must come back. The network then stays in it, a **fixed point**, or goes round a **cycle** for ever.
lesson-topologies-key =
    $t$: the time, in ticks
    $x_k$: input $k$, held constant
    $y_i$: the output of unit $i$
    $w_ij$, $v_ik$: its weights from unit $j$ and input $k$
    $T_i$: its threshold
    $f$: 1 when $net ≥ 0$, and else 0 (−1 in the fully connected network)
lesson-topologies-oscillator = Make feedback oscillate
lesson-topologies-oscillator-note = Tick on: the inputs never change, yet the state repeats every 4 ticks. Switch one input off, and it comes to rest.
lesson-topologies-rivals = Let two units compete
lesson-topologies-rivals-note = Both fire at first, and then $y_1$ silences $y_2$. Change the weight −0.4 to −1: now neither wins, and they blink together.
lesson-topologies-memory = Recall a stored pattern
lesson-topologies-memory-note = The weights store $(+1, +1, −1, −1)$. The start has $y_2$ wrong, and one tick repairs it. Flip $y_3$ too, and the network cycles instead.

wiring-title = Wiring
wiring-forward = Feed-forward
wiring-feedback = Feedback
wiring-lateral = Within a layer
wiring-full = Fully connected
wiring-forward-text = Each layer feeds only the next, so it settles in one tick a layer. This one computes XOR.
wiring-feedback-text = The output $y_3$ is fed back to the input layer, $y_1$ and $y_2$, and inhibits it.
wiring-lateral-text = $y_1$ and $y_2$ are in one layer and inhibit each other, which is called lateral inhibition.
wiring-full-text = Every unit feeds every other, as in a Hopfield network. Its input is the state that it starts in.
wiring-describe = Diagram of the wiring. The tables give its weights and its states.
wiring-tick = Tick
wiring-time = $t$ = { $tick }
wiring-start = Start
wiring-going = No state has come back yet. Press **Tick**.
wiring-fixed = **Fixed point.** From $t$ = { $tick } on, nothing changes.
wiring-cycle = **Cycle of { $period } ticks.** At $t$ = { $tick } the state of $t$ = { $earlier } is back.
wiring-states = States in time
wiring-states-note = The nets in one row decide the outputs in the next.
wiring-weights-note = from a column, to a row
wiring-weight = Weight from { $from } to { $to }
wiring-threshold = Threshold of { $unit }
