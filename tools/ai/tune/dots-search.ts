// Plays the Dots master with other search constants against itself. Both sides get the same number of simulations, so
// a run follows from its seed.
import { asOneOf } from '../../../engine/core/parse.js';
import { randomAt } from '../../../engine/turns/computer.js';
import { dots } from '../../../engine/turns/dots/index.js';
import { BETWEEN_POLLS, masterWith } from '../../../engine/turns/dots/master/index.js';
import { STYLE, type Style } from '../../../engine/turns/dots/master/style.js';
import type { Master } from '../../../engine/turns/master.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { startProgress } from '../../setup/command/progress.js';
import { playGame, type PlayedDuel } from '../arena/duel.js';
import type { Player } from '../arena/player.js';
import { report, tally } from '../arena/report.js';

const line = commandLine(
  'Usage: npm run tune -- dots-search [constant=value...] [--games 100] [--simulations 300] [--size 10] [--seed 2]',
);
const { values, positionals } = line.parse({
  allowPositionals: true,
  options: { games: valued('100'), simulations: valued('300'), size: valued('10'), seed: valued('2') },
});
const games = line.whole(values.games, '--games', 1, 1_000_000);
const simulations = line.whole(values.simulations, '--simulations', 1, 1_000_000);
const seed = line.seed(values.seed);
const options = line.read(() => dots.parseOptions({ size: Number(values.size), targetCaptures: 10 }));

function changed(style: Style, change: string): Style {
  const [name, value] = change.split('=');
  if (!(Number(value) > 0))
    throw new Error(`"${change}" must be a name and a positive number, like horizon=60.`);
  return { ...style, [asOneOf(name, 'A constant', Object.keys(STYLE))]: Number(value) };
}

function playerWith(style: Style): Player {
  const master: Master = masterWith(style);
  return {
    chooseMove(turn) {
      let polls = 0;
      const shouldStop = () => polls++ * BETWEEN_POLLS >= simulations;
      return master.chooseMove(turn.view, { random: randomAt({ ...turn, level: 'master' }), shouldStop });
    },
  };
}

const players = [playerWith(line.read(() => positionals.reduce(changed, STYLE))), playerWith(STYLE)] as const;
const duel = { terms: { game: dots, options, ms: 0 }, players, seed, opening: null };
const progress = startProgress('games', games);
const outcomes: PlayedDuel[] = [];
while (outcomes.length < games) {
  outcomes.push(await playGame(duel, outcomes.length));
  progress.step(() => tally(outcomes));
}
progress.stop();
console.log(report([positionals.join(' ') || 'master', 'master'], outcomes));
