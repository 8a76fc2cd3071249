/**
 * For a process that shares the cores with others, and runs most of its code only a few times. V8's defaults
 * spend spare cores on optimising and on collecting garbage, and here there are none.
 */
export const THRIFTY_V8 = [
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  // Later versions refuse this flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : []),
];
