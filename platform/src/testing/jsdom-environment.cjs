const jsdom = require('jest-environment-jsdom');

/** jsdom lacks these or, for the abort classes, has its own that Node's Request refuses. */
const FROM_NODE = [
  'AbortController',
  'AbortSignal',
  'Blob',
  'File',
  'Headers',
  'ReadableStream',
  'Request',
  'Response',
  'TextDecoder',
  'TextEncoder',
  'URL',
  'URLSearchParams',
  'structuredClone',
];

module.exports = class extends jsdom.TestEnvironment {
  /** @param {ConstructorParameters<typeof jsdom.TestEnvironment>} options */
  constructor(...options) {
    super(...options);
    for (const name of FROM_NODE) Reflect.set(this.global, name, Reflect.get(globalThis, name));
  }
};
