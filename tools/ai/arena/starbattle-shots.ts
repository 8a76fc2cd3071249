// How many shots each Star Battle player needs to destroy a classic fleet, with nobody firing back.
import { asOneOf } from '../../../engine/core/parse.js';
import { randomFor } from '../../../engine/core/seed.js';
import { LEVELS } from '../../../engine/turns/computer.js';
import { turnOf, viewOf } from '../../../engine/turns/contract.js';
import { randomFleet } from '../../../engine/turns/starbattle/fleet.js';
import { starbattle } from '../../../engine/turns/starbattle/index.js';
import { hiddenFleet } from '../../../engine/turns/starbattle/master/deploy.js';
import { commandLine, valued } from '../../setup/command/line.js';
import type { Player } from './player.js';
import { playerNamed, playerNames } from './players.js';
import { startProgress } from '../../setup/command/progress.js';
import { meanOf } from './statistics.js';

const HIDERS = { random: randomFleet, master: hiddenFleet };
const terms = { game: starbattle, options: { fleet: 'classic' }, ms: 200 } as const;

const line = commandLine(
  'Usage: npm run arena -- shots [--fleets 2000] [--levels A,B,…] [--hider random|master]',
);
const { values } = line.parse({
  options: { fleets: valued('2000'), levels: valued(LEVELS.join()), hider: valued('random') },
});
const fleets = line.whole(values.fleets, '--fleets', 2, 1_000_000);
const names = line.choose(playerNames(starbattle.id), String, values.levels.split(','));
const hide = HIDERS[line.read(() => asOneOf(values.hider, '--hider', ['random', 'master']))];

async function shotsToWin(player: Player, seed: number): Promise<number> {
  const fleet = { kind: 'place', vessels: hide(terms.options.fleet, randomFor(seed, 0)) } as const;
  let state = starbattle.createGame(terms.options, seed);
  state = starbattle.applyMove(starbattle.applyMove(state, fleet), fleet);
  let ply = 0;
  for (; turnOf(state) !== null; ply++) {
    state = { ...state, status: { kind: 'playing', turn: 0 } };
    const move = await player.chooseMove({ view: viewOf(starbattle, state, 0), seed, ply });
    state = starbattle.applyMove(state, starbattle.parseMove(move));
  }
  return ply;
}

for (const name of names) {
  const player = await playerNamed(name, terms);
  const progress = startProgress(name, fleets);
  const shots: number[] = [];
  for (let seed = 0; seed < fleets; seed++) {
    shots.push(await shotsToWin(player, seed));
    progress.step();
  }
  progress.stop();
  const { value, low, high } = meanOf(shots);
  console.log(`${name}: ${value.toFixed(2)} shots (95% interval ${low.toFixed(2)} to ${high.toFixed(2)})`);
}
