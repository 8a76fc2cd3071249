import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Those that no test replaces. `Date` and the timers are left out for the sake of fake clocks. */
const BUILT_INS =
  `Math JSON Object Array String Number Boolean Symbol Promise Map Set WeakMap Reflect RegExp Error
  Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array Buffer`.split(
    /\s+/,
  );

/** Globals cost a hundred times more inside Jest's sandbox than constants do, which the searches cannot afford. */
export default class FastGlobalsEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    if (this.context) runInContext(`const { ${BUILT_INS.join(', ')} } = globalThis`, this.context);
  }
}
