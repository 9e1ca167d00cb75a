// Each function sets up a job for one library and gives `train(epochs)`, which starts from the
// initial weights and gives the summed training error before the first epoch and after each.

export function perceptronLab(run, job, numbers, options) {
  const { inputs, targets, weights, batch, rate } = job;
  const layers = weights.map((rows, index) => ({
    activation: index < weights.length - 1 ? "tanh" : "linear",
    weights: rows,
  }));
  return async (maxEpochs) => {
    const training = { rule: "backprop", rate, batch, reduce: "mean", maxEpochs };
    const network = { bias: "bias", layers };
    return (await run({ data: { inputs, targets }, network, training, numbers }, options)).errors;
  };
}

export function convNet(convnetjs, { inputs, targets, weights, batch, rate }) {
  const volumes = inputs.map((row) => new convnetjs.Vol(row));
  const hidden = (rows) => ({ type: "fc", num_neurons: rows.length, activation: "tanh" });
  const net = new convnetjs.Net();
  net.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: inputs[0].length },
    ...weights.slice(0, -1).map(hidden),
    { type: "regression", num_neurons: targets[0].length },
  ]);
  const error = () => {
    let sum = 0;
    for (let i = 0; i < volumes.length; i++) {
      const outputs = net.forward(volumes[i]).w;
      for (let k = 0; k < outputs.length; k++) sum += (targets[i][k] - outputs[k]) ** 2 / 2;
    }
    return sum;
  };
  return (epochs) => {
    const dense = net.layers.filter((layer) => layer.layer_type === "fc");
    dense.forEach((layer, index) =>
      weights[index].forEach(([bias, ...links], unit) => {
        layer.biases.w[unit] = bias;
        layer.filters[unit].w.set(links);
      }),
    );
    const settings = { learning_rate: rate, momentum: 0, batch_size: batch };
    const trainer = new convnetjs.SGDTrainer(net, settings);
    const errors = [error()];
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (let i = 0; i < volumes.length; i++) trainer.train(volumes[i], targets[i]);
      errors.push(error());
    }
    return errors;
  };
}

/** Uses the core API on batches that are cut beforehand, and so skips what `model.fit` adds. */
export function tensorFlow(tf, { inputs, targets, weights, batch, rate }) {
  return (epochs) =>
    tf.tidy(() => {
      const [x, d] = [tf.tensor2d(inputs), tf.tensor2d(targets)];
      const [xs, ds] = [x, d].map((all) => tf.split(all, inputs.length / batch));
      const layers = weights.map((rows) => ({
        bias: tf.variable(tf.tensor1d(rows.map((row) => row[0]))),
        b: tf.variable(tf.tensor2d(rows.map((row) => row.slice(1))).transpose()),
      }));
      const squares = (a, wanted) => {
        for (const layer of layers) {
          a = tf.fused.matMul({ a, ...layer });
          if (layer !== layers.at(-1)) a = tf.tanh(a);
        }
        return tf.sum(tf.squaredDifference(a, wanted));
      };
      const error = () => tf.tidy(() => squares(x, d).dataSync()[0] / 2);
      const variables = layers.flatMap(Object.values);
      // The loss's ½ and the mean are folded into the rate, which saves an operation a step.
      const optimizer = tf.train.sgd(rate / batch / 2);
      const errors = [error()];
      for (let epoch = 0; epoch < epochs; epoch++) {
        xs.forEach((x, i) => optimizer.minimize(() => squares(x, ds[i]), false, variables));
        errors.push(error());
      }
      tf.dispose(variables);
      optimizer.dispose();
      return errors;
    });
}
