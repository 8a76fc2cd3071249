import type { Reason } from '../hint.js';
import { besides, chartOf, likeliest } from './computer.js';
import type { StarBattleMove, StarBattleState } from './types.js';

export function reasonFor(view: StarBattleState, move: StarBattleMove): Reason | null {
  if (move.kind !== 'shoot') return null;
  const chart = chartOf(view);
  const { hits, afloat } = chart;
  if (!likeliest(chart).some(({ x, y }) => x === move.x && y === move.y)) return null;
  if (hits.some((hit) => besides(hit, move))) return { key: 'nextToHit' };
  return { key: afloat.every((length) => length === 1) ? 'luck' : 'likeliest' };
}
