import type { Threat } from '../../../engine/turns/learning/dangers.js';
import { formatList } from '../../platform/words/format.js';
import { wordsIn } from '../../platform/words/words.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Warning } from './coach.js';

export const t = wordsIn('learning');

/** The pieces that would be lost or, where none would, the place to guard. */
export const markedBy = ({ victims, route }: Threat): readonly string[] =>
  victims.length > 0 ? victims : route;

/** With names and squares where a board has them, so that a listener can find the pieces. */
export function warningText({ look, t: words }: Kit, { threat, view }: Warning): string {
  const name = (place = '') => {
    const piece = look.pieceOn?.(view, place, words);
    return piece ? `${piece.name} ${place}` : '';
  };
  return t(`threats.${threat.kind}`, {
    attacker: name(threat.route[0]),
    victim: formatList(threat.victims.map(name)),
    count: threat.victims.length,
  });
}
