// One training job that every library is given alike: the same samples, the same initial weights,
// tanh hidden layers and a linear output, and plain SGD on the batch's mean of ½(d − o)².

const thousandths = (value) => Math.round(value * 1000) / 1000;

/** `sizes` counts the inputs and then each layer's units. A row of weights has its bias first. */
export function makeJob({ sizes, samples, batch }) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2 ** 30 - 1;
  const row = (length, reach) => Array.from({ length }, () => thousandths(reach * random()));

  const isXor = samples === 4;
  const corner = (index) => [index & 2 ? 1 : -1, index & 1 ? 1 : -1];
  const inputs = Array.from({ length: samples }, (_, i) => (isXor ? corner(i) : row(sizes[0], 1)));
  const targets = inputs.map((x) =>
    Array.from({ length: sizes.at(-1) }, (_, unit) => {
      const [a, b] = [x[unit % x.length], x[(unit + 1) % x.length]];
      return a * b > 0 ? 1 : -1;
    }),
  );
  const weights = sizes.slice(1).map((units, below) => {
    const reach = Math.sqrt(6 / (sizes[below] + units));
    return Array.from({ length: units }, () => [...row(1, 0.5), ...row(sizes[below], reach)]);
  });
  return { inputs, targets, weights, batch, rate: batch === 1 && !isXor ? 0.01 : 0.05 };
}
