// Runs ONNX Runtime's sessions for the process that forked this one: see src/node/own-process.ts.
let ort;
const sessions = new Map();
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

const methods = {
  load: (path) => void (ort = require(path)),
  create: async (key, model, options) =>
    void sessions.set(key, await ort.InferenceSession.create(model, options)),
  async run(key, feeds) {
    const tensors = mapValues(feeds, ({ data, dims }) => new ort.Tensor(data, dims));
    return mapValues(await sessions.get(key).run(tensors), ({ data, dims }) => ({ data, dims }));
  },
  async release(key) {
    await sessions.get(key).release();
    sessions.delete(key);
  },
};

process.on('message', async ({ id, method, args }) => {
  const reply = (content) => process.send({ id, ...content }, () => undefined);
  try {
    reply({ value: await methods[method](...args) });
  } catch (error) {
    reply({ fault: error.message });
  }
});
// It ends with its caller, which may still have work to finish after a signal.
process.on('disconnect', () => process.exit());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
