import type { Weights } from '../../../../engine/turns/chess/master/evaluator.js';
import { SQUARE_UNITS } from '../../../../engine/turns/chess/master/square-network.js';
import { THREAT_UNITS } from '../../../../engine/turns/chess/master/threat-network.js';
import type { Learned } from '../adam.js';
import { expectedScore } from '../fit.js';
import { Layer, learnedFrom, OUTPUT_ONE, rounded } from './layer.js';
import { SCALE, type Lesson, type Lessons } from './lessons.js';

const RATE = 0.0005;
/** Few of these inputs are on at once, so each weight must be larger. */
const THREAT_RATE = 0.002;
/** Keeps a position that is all but decided from being ignored. */
const LEAST_SLOPE = 0.03;

/** The engine's evaluation, fitted to lessons. */
export class Learner {
  private readonly squares: Layer;
  private readonly threats: Layer;
  private readonly offsets: Learned;

  constructor(
    origin: Weights,
    private readonly lessons: Lessons,
  ) {
    this.squares = new Layer(origin.squares, SQUARE_UNITS, 2, RATE);
    this.threats = new Layer(origin.threats, THREAT_UNITS, 1, THREAT_RATE);
    this.offsets = learnedFrom(origin.offsets, OUTPUT_ONE, RATE);
  }

  /** For the mover, in hundredths of a pawn. */
  leadOf({ squares, threats, stage, material, promise }: Lesson): number {
    const lead =
      (this.offsets.values[stage] ?? 0) +
      this.squares.leadOf(squares, stage) +
      this.threats.leadOf(threats, stage);
    return promise * (material + OUTPUT_ONE * lead);
  }

  /** Adds one position's slopes of the squared error. */
  study(place: number): void {
    const lesson = this.lessons.at(place);
    const { squares, threats, stage, promise, target } = lesson;
    const { offsets } = this;
    const expected = expectedScore(this.leadOf(lesson), SCALE);
    const blame = 8 * (expected - target) * (LEAST_SLOPE + expected * (1 - expected)) * promise;
    offsets.slopes[stage] = (offsets.slopes[stage] ?? 0) + blame;
    this.squares.study(squares, stage, blame);
    this.threats.study(threats, stage, blame);
  }

  step(eagerness: number): void {
    for (const part of [this.squares, this.threats, this.offsets]) part.step(eagerness);
  }

  /** Rounded for the engine. */
  weights(): Weights {
    return {
      squares: this.squares.weights(),
      threats: this.threats.weights(),
      offsets: rounded(this.offsets, OUTPUT_ONE),
    };
  }
}
