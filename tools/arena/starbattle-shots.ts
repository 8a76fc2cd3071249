// How many shots each Star Battle player needs to destroy a classic fleet, with nobody firing back.
import { parseArgs } from 'node:util';
import { asOneOf } from '../../engine/core/parse.js';
import { randomFor } from '../../engine/core/seed.js';
import { LEVELS } from '../../engine/turns/computer.js';
import { turnOf, viewOf } from '../../engine/turns/contract.js';
import { randomFleet } from '../../engine/turns/starbattle/fleet.js';
import { starbattle } from '../../engine/turns/starbattle/index.js';
import { hiddenFleet } from '../../engine/turns/starbattle/master/deploy.js';
import type { Player } from './player.js';
import { playerNamed, playerNames } from './players.js';
import { startProgress } from './progress.js';
import { wholeNumber } from './settings.js';
import { meanOf } from './statistics.js';

const HIDERS = { random: randomFleet, master: hiddenFleet };
const terms = { game: starbattle, options: { fleet: 'classic' }, ms: 200 } as const;

const { values } = parseArgs({
  options: {
    fleets: { type: 'string', default: '2000' },
    levels: { type: 'string', default: LEVELS.join() },
    hider: { type: 'string', default: 'random' },
  },
});
const fleets = wholeNumber(values.fleets, '--fleets', 2, 1_000_000);
const names = values.levels.split(',').map((name) => asOneOf(name, 'A level', playerNames(starbattle.id)));
const hide = HIDERS[asOneOf(values.hider, '--hider', ['random', 'master'])];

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
