import { at } from '../../../engine/core/lists.js';
import { stepsAlong } from '../../../engine/turns/explain.js';
import type { Slip } from '../../../engine/turns/review.js';
import { language, wordsIn } from '../../platform/words/words.js';
import { commsLines } from '../../shell/table-screen/comms-lines.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';

export const t = wordsIn('history');
const BLUNDER_LOSS = 0.25;

export const percent = (share: number): string =>
  share.toLocaleString(language.value, { style: 'percent', numberingSystem: 'latn' });

export const gradeOf = ({ loss, turning }: Slip) =>
  loss >= BLUNDER_LOSS ? 'blunder' : turning ? 'mistake' : 'slip';

export const countOf = (mistakes: readonly Slip[]): string =>
  mistakes.length > 0 ? t('mistakes', { count: mistakes.length }) : t('noMistakes');

/** A move from the position after so many plies, in the game's own words. */
export function tellMove(kit: Kit, table: ReplayTable, ply: number, move: object): string {
  const { state: view, event } = at(stepsAlong(table.game, at(table.positions, ply), [move]), 0);
  const feed = [...table.match.plies.slice(0, ply).map((played) => played.event), event];
  return commsLines(kit, { ...table.state.value, view, feed }, ply)[0]?.text ?? '';
}
