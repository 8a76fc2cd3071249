import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Globals cost a hundred times more inside Jest's sandbox, which the searches cannot afford. */
export default class FastMathEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    if (this.context) runInContext('const Math = globalThis.Math', this.context);
  }
}
