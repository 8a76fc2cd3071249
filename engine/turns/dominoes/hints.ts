import { at } from '../../core/lists.js';
import { moverOf } from '../contract.js';
import type { Reason } from '../hint.js';
import { extended, openEnds } from './line.js';
import { legalMoves } from './rules.js';
import { isDouble, pipsOn, sameTile } from './tiles.js';
import type { DominoesMove, DominoesView } from './types.js';

export function reasonFor(view: DominoesView, move: DominoesMove): Reason | null {
  if (move.kind !== 'play') return { key: 'nothingFits' };
  const { tile, end } = move;
  const kept = view.tiles.filter((held) => !sameTile(held, tile));
  if (kept.length === 0) return { key: 'out' };
  if (legalMoves(view).length === 1) return { key: 'only' };

  const open = openEnds(extended(view.line, tile, end));
  const numbers = Object.values(open ?? {});
  // What the next player has shown by drawing or passing; their tiles are not in the view.
  const lacked = at(view.lacks, (moverOf(view) + 1) % view.lacks.length);
  if (open && lacked.includes(open[end]))
    return view.lacks.length > 2
      ? { key: 'nextLacks', values: { number: open[end] } }
      : { key: `lacks.${open[end]}` };
  if (pipsOn(tile) === 0) return { key: 'blank' };
  if (isDouble(tile)) return { key: 'double' };
  if (kept.every((held) => pipsOn(held) < pipsOn(tile))) return { key: 'heaviest' };
  const follows = (number: number) => kept.some((held) => held.includes(number));
  if (numbers.every(follows)) return { key: 'bothEnds' };
  return open && follows(open[end]) ? { key: 'followUp' } : null;
}
