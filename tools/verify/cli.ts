import { runSubcommand } from '../setup/command/subcommands.js';

await runSubcommand('verify', {
  browsers: {
    summary: 'Plays every game in Firefox and WebKitGTK',
    run: () => import('./browsers/browsers.js'),
  },
  'chess-agreement': {
    summary: 'Plays random games of chess beside chess.js',
    run: () => import('./chess-agreement.js'),
  },
  fuzz: { summary: 'Sends the host and the parsers generated input', run: () => import('./fuzz/fuzz.js') },
  kills: {
    summary: 'Kills a host over and over, and looks for losses',
    run: () => import('./kills/kills.js'),
  },
  mutants: {
    summary: 'Breaks rules of checkers, which the tests must catch',
    run: () => import('./mutants/mutants.js'),
  },
  packages: {
    summary: 'Installs the last commit in each way that it ships',
    run: () => import('./packages/check.js'),
  },
  perft: { summary: 'Counts move paths in checkers and chess', run: () => import('./perft/perft.js') },
  replay: { summary: 'Replays files of arcade runs', run: () => import('./replay/replay.js') },
  review: { summary: 'Checks Review against a far stronger judge', run: () => import('./review/review.js') },
  tables: {
    summary: 'Pictures every turn game in play and at its result',
    run: () => import('../e2e/walk/tables.js'),
  },
  tactics: { summary: 'Proves the shipped tactics again', run: () => import('./tactics.js') },
  walk: {
    summary: 'Visits every page on every screen, in each language',
    run: () => import('../e2e/walk/walk.js'),
  },
});
