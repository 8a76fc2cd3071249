import { at } from '../../core/lists.js';
import { asBoolean, asObject, asOneOf } from '../../core/parse.js';
import { pick, roll, type Random } from '../../core/random.js';
import type { ArcadeGame } from '../contract.js';
import { drawsFrom, type Draft } from '../draws.js';
import { autopilot } from './autopilot.js';
import {
  BONUS_SCORE,
  courseAt,
  LANE_ORDER,
  LANES,
  MAX_BEARING,
  ROUND_TICKS,
  SHIPS,
  SINKING_TICKS,
  TICK_MS,
  TORPEDOES_PER_ROUND,
  TURN_PER_TICK,
} from './sea.js';
import type {
  Lane,
  Ship,
  ShipKind,
  Tally,
  TorpedoCue,
  TorpedoInput,
  TorpedoState,
  TorpedoTypes,
} from './types.js';

// The TV app plays by its own copy of these rules, so the order of steps and of draws is fixed for good.

const PATROL_SPEEDS = [3, 5, 7, 9];
const PATROL_CHANCE = 0.25;
const EMPTY_TALLY: Tally = { fired: 0, hits: { tanker: 0, cargo: 0, destroyer: 0, patrol: 0 }, score: 0 };
const FULL_ROUND = { phase: 'play', clock: ROUND_TICKS, torpedoesLeft: TORPEDOES_PER_ROUND } as const;

type Run = Draft<TorpedoState>;

const shipIn = ({ ships }: Run, lane: Lane): Ship | undefined =>
  ships.find(({ kind }) => SHIPS[kind].lane === lane);

const drawZig = (random: Random) => ({ speed: pick(random, PATROL_SPEEDS), zig: roll(random, 20, 49) });

function changeTally(run: Run, change: (tally: Tally) => Partial<Tally>): void {
  const tally = at(run.rounds, run.rounds.length - 1);
  run.rounds = [...run.rounds.slice(0, -1), { ...tally, ...change(tally) }];
}

/** The ship a tick later, or nothing once it has sunk or sailed away. */
function sail(run: Run, before: Ship, cues: TorpedoCue[]): Ship[] {
  if (before.sinking !== null) return before.sinking > 1 ? [{ ...before, sinking: before.sinking - 1 }] : [];
  const ship: Draft<Ship> = { ...before };
  if (ship.kind === 'patrol' && --ship.zig === 0) {
    Object.assign(ship, drawZig(drawsFrom(run)));
    cues.push({ kind: 'zig', ship });
  }
  ship.x += ship.dir * ship.speed;
  return Math.abs(ship.x) > SHIPS[ship.kind].edge ? [] : [ship];
}

function sink(run: Run, struck: Ship, course: number, cues: TorpedoCue[]): void {
  const { points, lane } = SHIPS[struck.kind];
  const ship = { ...struck, sinking: SINKING_TICKS };
  run.torpedo = null;
  run.ships = run.ships.map((other) => (other === struck ? ship : other));
  run.score += points;
  changeTally(run, ({ hits, score }) => ({
    hits: { ...hits, [ship.kind]: hits[ship.kind] + 1 },
    score: score + points,
  }));
  cues.push({ kind: 'hit', ship, lane, course });
  if (run.round !== 1 || run.bonus || run.score < BONUS_SCORE) return;
  run.bonus = true;
  cues.push({ kind: 'bonus' });
}

function runTorpedo(run: Run, cues: TorpedoCue[]): void {
  if (!run.torpedo) return;
  const torpedo = (run.torpedo = { bearing: run.torpedo.bearing, run: run.torpedo.run + 1 });
  const lane = LANE_ORDER.find((name) => LANES[name].run === torpedo.run);
  if (!lane) return;
  const course = courseAt(torpedo.bearing, lane);
  const ship = shipIn(run, lane);
  if (ship?.sinking === null && Math.abs(ship.x - course) <= SHIPS[ship.kind].halfWidth) {
    sink(run, ship, course, cues);
    return;
  }
  if (lane === 'far') run.torpedo = null;
  cues.push({ kind: lane === 'far' ? 'miss' : 'pass', lane, course });
}

function launch(run: Run, cues: TorpedoCue[]): void {
  if (run.torpedoesLeft === 0 || run.clock === 0) return;
  run.torpedo = { bearing: run.bearing, run: 0 };
  run.torpedoesLeft--;
  changeTally(run, ({ fired }) => ({ fired: fired + 1 }));
  cues.push({ kind: 'launch' });
}

function drawKind(lane: Lane, random: Random): ShipKind {
  if (lane === 'mid') return random() < PATROL_CHANCE ? 'patrol' : 'cargo';
  return lane === 'near' ? 'tanker' : 'destroyer';
}

function fillLane(run: Run, lane: Lane, cues: TorpedoCue[]): void {
  if (shipIn(run, lane)) return;
  if (run.waits[lane] > 0) {
    run.waits = { ...run.waits, [lane]: run.waits[lane] - 1 };
    return;
  }
  const random = drawsFrom(run);
  const kind = drawKind(lane, random);
  const dir = random() < 0.5 ? 1 : -1;
  const { speed, edge } = SHIPS[kind];
  const pace = speed === null ? drawZig(random) : { speed, zig: 0 };
  const ship: Ship = { id: run.nextId++, kind, x: -dir * edge, dir, ...pace, sinking: null };
  run.waits = { ...run.waits, [lane]: roll(random, 20, 79) };
  run.ships = [...run.ships, ship];
  cues.push({ kind: 'ship', ship });
}

function endRound(run: Run, cues: TorpedoCue[]): void {
  cues.push({ kind: 'roundOver' });
  if (run.round === 1 && run.bonus) {
    run.phase = 'bonus';
  } else {
    run.over = true;
    cues.push({ kind: 'over' });
  }
}

function playTick(run: Run, { turn, fire }: TorpedoInput, cues: TorpedoCue[]): void {
  const tubeWasReady = run.torpedo === null;
  run.clock = Math.max(0, run.clock - 1);
  run.bearing = Math.max(-MAX_BEARING, Math.min(MAX_BEARING, run.bearing + TURN_PER_TICK * turn));
  run.ships = run.ships.flatMap((ship) => sail(run, ship, cues));
  runTorpedo(run, cues);
  if (fire && tubeWasReady) launch(run, cues);
  for (const lane of LANE_ORDER) fillLane(run, lane, cues);
  if ((run.torpedoesLeft === 0 || run.clock === 0) && !run.torpedo) endRound(run, cues);
}

export const torpedo: ArcadeGame<TorpedoTypes> = {
  id: 'torpedo',
  variants: ['standard'],
  firstInput: { turn: 0, fire: false },

  parseInput(raw, what) {
    const { turn, fire } = asObject(raw, what);
    return { turn: asOneOf(turn, `${what}: turn`, [-1, 0, 1]), fire: asBoolean(fire, `${what}: fire`) };
  },

  createRun(variant, seed) {
    const dice = { rng: seed };
    const random = drawsFrom(dice);
    const waits = { near: roll(random, 30, 59), mid: roll(random, 10, 29), far: roll(random, 0, 9) };
    return {
      variant,
      ...dice,
      tick: 0,
      ...FULL_ROUND,
      round: 1,
      bearing: 0,
      torpedo: null,
      ships: [],
      waits,
      nextId: 1,
      score: 0,
      rounds: [EMPTY_TALLY],
      bonus: false,
      over: false,
    };
  },

  tick(state, input) {
    if (state.over) return { state, cues: [] };
    const run: Run = { ...state, tick: state.tick + 1 };
    if (run.phase === 'bonus') {
      if (!input.fire) return { state: run, cues: [] };
      return {
        state: { ...run, ...FULL_ROUND, round: 2, rounds: [...run.rounds, EMPTY_TALLY] },
        cues: [{ kind: 'round' }],
      };
    }
    const cues: TorpedoCue[] = [];
    playTick(run, input, cues);
    return { state: run, cues };
  },

  periodOf: () => TICK_MS,
  scoreOf: ({ score }) => score,
  isWaiting: ({ phase }) => phase === 'bonus',
  autopilot,
};
