const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

const SHARED = { ArrayBuffer, Uint8Array, Uint8ClampedArray, Int32Array, Float32Array, BigInt64Array };

/** Native addons make typed arrays in the outer realm, where the sandbox's `instanceof` fails on them. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, SHARED);
    // Each look-up of a sandbox's global calls into Node, which makes numeric loops many times slower.
    runInContext('const { Math, Number } = globalThis;', this.context);
  }
};
