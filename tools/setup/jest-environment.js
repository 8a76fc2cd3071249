import { AsyncLocalStorage } from 'node:async_hooks';
import { runInContext, SourceTextModule } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Those that no test replaces. `Date` and the timers are left out for the sake of fake clocks. */
const BUILT_INS =
  `Math JSON Object Array String Number Boolean Symbol Promise Map Set WeakMap Reflect RegExp Error
  Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array Buffer`.split(
    /\s+/,
  );

/**
 * Jest makes a storage for each test file and never disables it. Before Node.js 24, each one left behind
 * slows every later promise of the worker, and keeps its file's sandbox alive.
 * @type {Set<AsyncLocalStorage<unknown>>}
 */
const storages = new Set();
AsyncLocalStorage.prototype.run = new Proxy(AsyncLocalStorage.prototype.run, {
  apply(run, storage, args) {
    storages.add(storage);
    return Reflect.apply(run, storage, args);
  },
});

// Node fails to link a module while another import is halfway through linking one that both need.
let lastLink = Promise.resolve();
SourceTextModule.prototype.link = new Proxy(SourceTextModule.prototype.link, {
  apply(link, /** @type {SourceTextModule} */ module, args) {
    const linkIfNeeded = () => (module.status === 'unlinked' ? Reflect.apply(link, module, args) : undefined);
    return (lastLink = lastLink.then(linkIfNeeded, linkIfNeeded));
  },
});

/** Node's environment, without what makes code slow in Jest's sandbox. */
export default class FastEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    // Globals cost a hundred times more inside the sandbox than constants do, which the searches cannot afford.
    if (this.context) runInContext(`const { ${BUILT_INS.join(', ')} } = globalThis`, this.context);
    this.global.importOutsideSandbox = (/** @type {string} */ name) => import(name);
  }

  /** @override */
  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
}
