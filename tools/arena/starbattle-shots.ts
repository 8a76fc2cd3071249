// How many shots each Star Battle level needs to destroy a classic fleet, with nobody firing back.
import { parseArgs } from 'node:util';
import { randomFor } from '../../engine/core/seed.js';
import { computerMove, REPLAYABLE_LEVELS, type ReplayableLevel } from '../../engine/turns/computer.js';
import { turnOf, viewOf } from '../../engine/turns/contract.js';
import { computer } from '../../engine/turns/starbattle/computer.js';
import { randomFleet } from '../../engine/turns/starbattle/fleet.js';
import { starbattle } from '../../engine/turns/starbattle/index.js';
import { withProgress } from './progress.js';
import { wholeNumber } from './settings.js';
import { meanOf } from './statistics.js';

function shotsToWin(level: ReplayableLevel, seed: number): number {
  const fleet = { kind: 'place', vessels: randomFleet('classic', randomFor(seed, 0)) } as const;
  let state = starbattle.createGame({ fleet: 'classic' }, seed);
  state = starbattle.applyMove(starbattle.applyMove(state, fleet), fleet);
  let ply = 0;
  for (; turnOf(state) !== null; ply++) {
    state = { ...state, status: { kind: 'playing', turn: 0 } };
    const move = computerMove(computer, { view: viewOf(starbattle, state, 0), level, seed, ply });
    state = starbattle.applyMove(state, starbattle.parseMove(move));
  }
  return ply;
}

const { values } = parseArgs({ options: { fleets: { type: 'string', default: '2000' } } });
const fleets = wholeNumber(values.fleets, '--fleets', 2, 1_000_000);
for (const level of REPLAYABLE_LEVELS) {
  const { value, low, high } = meanOf(withProgress(level, fleets, (seed) => shotsToWin(level, seed)));
  console.log(`${level}: ${value.toFixed(2)} shots (95% interval ${low.toFixed(2)} to ${high.toFixed(2)})`);
}
