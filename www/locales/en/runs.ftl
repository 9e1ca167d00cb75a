## Runs side by side

runs-title = One start, several learning rates
runs-show = What the runs show
runs-rate = η of run { $number }
runs-open = Open
runs-open-rate = Open the run with η = { $rate }
runs-describe = The run with η = { $rate }. { $outcome }
runs-level = The error levels off at { $error }.
runs-training = Training…
runs-stopped = Stopped.
runs-start = at the start
runs-on-the-way = on the way
runs-end = at the end
