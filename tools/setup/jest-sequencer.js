import Sequencer from '@jest/test-sequencer';

/** @typedef {Parameters<Sequencer['sort']>[0]} Tests */

/** @param {Tests[number]} test */
const isInBrowser = ({ context }) => Number(context.config.displayName?.name === 'browser');

/** Browser tests are short files that run long. By size alone they would come last, and leave cores idle at the end. */
export default class BrowserFirstSequencer extends Sequencer {
  /**
   * @override
   * @param {Tests} tests
   */
  async sort(tests) {
    return (await super.sort(tests)).sort((a, b) => isInBrowser(b) - isInBrowser(a));
  }
}
