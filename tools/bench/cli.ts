import { runSubcommand } from '../setup/command/subcommands.js';

await runSubcommand(
  'bench',
  {
    client: {
      summary: "Measures the client's downloads, idling, taps and memory",
      run: () => import('./client/bench.js'),
    },
    frames: { summary: "Measures the arcade games' frames", run: () => import('./frames/bench.js') },
  },
  { summary: 'Measures the host', run: () => import('./host/bench.js') },
);
