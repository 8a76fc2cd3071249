import { runSubcommand } from '../setup/command/subcommands.js';

await runSubcommand('generate', {
  compat: { summary: 'Lists what the oldest browsers lack', run: () => import('./compat.js') },
  openapi: { summary: 'Writes docs/openapi.json', run: () => import('./openapi/write.js') },
  puzzles: { summary: 'Builds, mends or checks the puzzle sets', run: () => import('./puzzles/sets.js') },
  recordings: {
    summary: 'Writes the missing fixtures that guard saved games',
    run: () => import('./recordings.js'),
  },
  sheets: {
    summary: "Draws contact sheets of Angle Chase's figures",
    run: () => import('./puzzles/contact-sheets.js'),
  },
  tactics: {
    summary: 'Mines tactics from games between our computers',
    run: () => import('./tactics/mine.js'),
  },
});
