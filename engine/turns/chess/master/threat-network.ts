import type { Board } from '../board.js';
import type { Attacks } from './attacks.js';
import { THREAT_INPUTS, Threats } from './threats.js';
import { packed, stageOf, UNIT_ONE, UNITS_A_WORD, weighed, type LayerWeights } from './layer.js';

export const THREAT_UNITS = 2 * UNITS_A_WORD;

/** One small layer of units over what the sides threaten. Its outputs have a row for each stage. */
export class ThreatNetwork {
  private readonly threats = new Threats();
  private readonly inputs: Float64Array;
  private readonly outputs: Int32Array;

  constructor(weights: LayerWeights) {
    this.inputs = packed(weights, THREAT_INPUTS, THREAT_UNITS);
    this.outputs = Int32Array.from(weights.outputs);
  }

  /** For the side to move, in hundredths of a pawn. */
  leadAt(board: Board, attacks: Attacks): number {
    const { threats, inputs, outputs } = this;
    threats.list(board, attacks);
    const firstUnit = stageOf(board) * THREAT_UNITS;
    let low = inputs[2 * THREAT_INPUTS] ?? 0;
    let high = inputs[2 * THREAT_INPUTS + 1] ?? 0;
    for (let index = 0; index < threats.count; index++) {
      const row = 2 * (threats.inputs[index] ?? 0);
      low += inputs[row] ?? 0;
      high += inputs[row + 1] ?? 0;
    }
    const total = weighed(low, outputs, firstUnit) + weighed(high, outputs, firstUnit + UNITS_A_WORD);
    return (total / UNIT_ONE ** 2) | 0;
  }
}
