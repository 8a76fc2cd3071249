import { runSubcommand } from '../../setup/command/subcommands.js';

await runSubcommand('tune', {
  chances: {
    summary: "Fits each judge's scale to how games end, and writes nothing",
    run: () => import('./chances.js'),
  },
  checkers: { summary: "Fits Master's evaluation for each rule set", run: () => import('./checkers.js') },
  chess: { summary: "Fits Master's network to its own games", run: () => import('./chess/tune.js') },
  dominoes: {
    summary: "Learns Master's policy and its chance of winning",
    run: () => import('./dominoes.js'),
  },
  dots: { summary: "Learns Master's playouts", run: () => import('./dots.js') },
  'dots-search': {
    summary: 'Tries other search constants, and writes nothing',
    run: () => import('./dots-search.js'),
  },
  gomoku: {
    summary: "Fits Master's evaluation and policy to its own games",
    run: () => import('./gomoku/tune.js'),
  },
});
