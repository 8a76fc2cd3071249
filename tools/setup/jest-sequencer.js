import Sequencer from '@jest/test-sequencer';

/** @typedef {Parameters<Sequencer['sort']>[0]} Tests */

/** @param {Tests[number]} test */
const isLong = ({ path }) => Number(/tools.e2e|non-interference/.test(path));

/** Browser tests and one sweep are short files that run long. By size alone they would come last, and leave cores idle at the end. */
export default class LongFirstSequencer extends Sequencer {
  /**
   * @override
   * @param {Tests} tests
   */
  async sort(tests) {
    return (await super.sort(tests)).sort((a, b) => isLong(b) - isLong(a));
  }
}
