import { mixSeed, seededRandom, type Random } from '../../../engine/core/random.js';
import { withProgress } from '../../setup/command/progress.js';
import { expectedScore, fit, lossOf, type Fitting, type Sample } from './fit.js';

/** One turn of a game of self-play. */
export interface Turn {
  /** The evaluation's terms and their amounts, for a position that is quiet enough to learn from. */
  readonly terms: Omit<Sample, 'result'> | null;
  /** What the search made of it for the mover, or `null` if it had no choice to weigh. */
  readonly score: number | null;
  /** A move was played at random, so what follows says nothing of this position. */
  readonly strayed: boolean;
}

export interface SelfPlay {
  readonly turns: readonly Turn[];
  /** For the side that would move after the last turn, from 0 to 1. */
  readonly result: number;
}

export interface Schooling extends Fitting {
  /** The games of each generation. */
  readonly games: readonly number[];
  readonly seed: number;
  /** Readies a player with these weights. Each call of it is one game against itself. */
  readonly player: (weights: Int16Array) => (random: Random) => SelfPlay;
}

/** How much a position's worth rests on what followed, against the search's score there: the λ of TD(λ). */
const HINDSIGHT = 0.8;

function samplesOf({ turns, result }: SelfPlay, scale: number): Sample[] {
  const samples: Sample[] = [];
  let worth = result;
  for (const { terms, score, strayed } of [...turns].reverse()) {
    const hindsight = strayed ? 0 : HINDSIGHT;
    worth = 1 - worth;
    if (score !== null) worth = hindsight * worth + (1 - hindsight) * expectedScore(score, scale);
    if (terms) samples.push({ ...terms, result: worth });
  }
  return samples;
}

/** Each generation plays itself, and the next one's weights are fitted to the games of the last two. */
export function school(schooling: Schooling): Int16Array {
  const { games, seed, player, scale } = schooling;
  let weights = Int16Array.from(schooling.start);
  let earlier: Sample[] = [];
  games.forEach((count, generation) => {
    const random = seededRandom(mixSeed(seed, generation));
    const play = player(weights);
    const label = `generation ${generation + 1}`;
    const fresh = withProgress(label, count, () => samplesOf(play(random), scale)).flat();
    const before = lossOf(fresh, weights, scale);
    weights = Int16Array.from(fit([...earlier, ...fresh], { ...schooling, start: [...weights] }), Math.round);
    const after = lossOf(fresh, weights, scale);
    console.log(`${label}: ${fresh.length} positions, loss ${before.toFixed(4)} to ${after.toFixed(4)}`);
    earlier = fresh;
  });
  return weights;
}

/** Adds up the terms that an evaluation counts, as `count` reports them. */
export function termsOf(
  count: (onTerm: (term: number, amount: number) => void) => void,
): Omit<Sample, 'result'> {
  const amounts = new Map<number, number>();
  count((term, amount) => amounts.set(term, (amounts.get(term) ?? 0) + amount));
  const used = [...amounts].filter(([, amount]) => amount !== 0);
  return { indices: used.map(([term]) => term), values: used.map(([, amount]) => amount) };
}
