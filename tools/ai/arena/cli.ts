import { runSubcommand } from '../../setup/command/subcommands.js';

await runSubcommand(
  'arena',
  {
    'match-me': {
      summary: 'Checks that "Match me" settles at an even score',
      run: () => import('./match-me.js'),
    },
    'master-check': {
      summary: "Puts real and forged games through the host's check of Master",
      run: () => import('./master-check.js'),
    },
    shots: {
      summary: 'Counts the shots that each Star Battle player needs',
      run: () => import('./starbattle-shots.js'),
    },
    beginner: {
      summary: 'Plays a simulated beginner against Easy at chess',
      run: () => import('./chess-beginner.js'),
    },
  },
  { summary: 'Plays computer levels against each other or a rival', run: () => import('./arena.js') },
);
