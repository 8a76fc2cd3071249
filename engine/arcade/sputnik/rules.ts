import { asOneOf } from '../../core/parse.js';
import { pick, roll } from '../../core/random.js';
import type { ArcadeGame } from '../contract.js';
import { drawsFrom, type Draft } from '../draws.js';
import {
  ESCAPE_STEPS,
  RAIL_STEPS,
  RAILS,
  sideOf,
  type Rail,
  type SputnikCue,
  type SputnikState,
  type SputnikTypes,
} from './types.js';

// The TV app plays by its own copy of these rules, so the order of steps and of draws is fixed for good.

const PACE = {
  A: { periodMs: 620, fewestInFlight: 1, mostInFlight: 4 },
  B: { periodMs: 460, fewestInFlight: 2, mostInFlight: 5 },
} as const;
const SHORTEST_PERIOD_MS = 210;
const CRASH_PERIOD_MS = 240;
const LAUNCH_CHANCE = 0.6;
const PARDON_SCORES = [200, 500];
const HALVES_TO_LOSE = 6;

type Run = Draft<SputnikState>;

function runAlien(run: Run, crash: NonNullable<Run['crash']>, cues: SputnikCue[]): void {
  const step = crash.step + 1;
  cues.push({ kind: 'alien', step });
  run.crash = step < ESCAPE_STEPS ? { side: crash.side, step } : null;
  if (run.crash || run.halves < HALVES_TO_LOSE) return;
  run.over = true;
  cues.push({ kind: 'over' });
}

function crashOn(run: Run, rail: Rail, cues: SputnikCue[]): void {
  run.halves += run.belka.out ? 1 : 2;
  run.sputniks = [];
  run.crash = { side: sideOf(rail), step: 0 };
  cues.push({ kind: 'crash', rail });
}

function catchOn(run: Run, rail: Rail, cues: SputnikCue[]): void {
  run.caught++;
  cues.push({ kind: 'catch', rail });
  if (!PARDON_SCORES.includes(run.caught)) return;
  run.halves = 0;
  cues.push({ kind: 'bonus' });
}

function launch(run: Run, cues: SputnikCue[]): void {
  const { fewestInFlight, mostInFlight } = PACE[run.variant];
  const limit = Math.min(mostInFlight, fewestInFlight + Math.floor(run.caught / 20));
  const random = drawsFrom(run);
  if (run.sputniks.length >= limit || random() >= LAUNCH_CHANCE) return;
  const clear = RAILS.filter((rail) => !run.sputniks.some((other) => other.rail === rail && other.step <= 1));
  const rail = pick(random, clear);
  run.sputniks = [...run.sputniks, { rail, step: 0 }];
  cues.push({ kind: 'launch', rail });
}

function moveBelka(run: Run, cues: SputnikCue[]): void {
  const { out, ticks } = run.belka;
  if (ticks > 1) {
    run.belka = { out, ticks: ticks - 1 };
    return;
  }
  run.belka = { out: !out, ticks: out ? roll(drawsFrom(run), 40, 99) : roll(drawsFrom(run), 16, 31) };
  cues.push({ kind: 'belka' });
}

function rollOn(run: Run, cues: SputnikCue[]): void {
  const moved = run.sputniks.map(({ rail, step }) => ({ rail, step: step + 1 }));
  const [oldest] = moved;
  run.sputniks = moved.filter(({ step }) => step < RAIL_STEPS);
  if (oldest?.step === RAIL_STEPS) {
    if (oldest.rail !== run.net) return crashOn(run, oldest.rail, cues);
    catchOn(run, oldest.rail, cues);
  } else if (oldest) {
    cues.push({ kind: 'step', rail: oldest.rail });
  }
  launch(run, cues);
  moveBelka(run, cues);
}

export const sputnik: ArcadeGame<SputnikTypes> = {
  id: 'sputnik',
  variants: ['A', 'B'],
  firstInput: 0,

  parseInput: (raw, what) => asOneOf(raw, what, RAILS),

  createRun(variant, seed) {
    const dice = { rng: seed };
    const belka = { out: false, ticks: roll(drawsFrom(dice), 25, 54) };
    return {
      variant,
      ...dice,
      tick: 0,
      caught: 0,
      halves: 0,
      net: 0,
      sputniks: [],
      belka,
      crash: null,
      over: false,
    };
  },

  tick(state, net) {
    if (state.over) return { state, cues: [] };
    const run: Run = { ...state, tick: state.tick + 1, net };
    const cues: SputnikCue[] = [];
    if (run.crash) runAlien(run, run.crash, cues);
    else rollOn(run, cues);
    return { state: run, cues };
  },

  periodOf({ variant, caught, crash }) {
    if (crash) return CRASH_PERIOD_MS;
    const quickened = PACE[variant].periodMs - 2.4 * (caught % 100) - 40 * Math.floor(caught / 100);
    return Math.max(SHORTEST_PERIOD_MS, Math.round(quickened));
  },

  scoreOf: ({ caught }) => caught,

  autopilot: ({ sputniks: [oldest], net }) => (oldest && oldest.step >= 2 ? oldest.rail : net),
};
