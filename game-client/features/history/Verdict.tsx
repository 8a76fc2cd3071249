import { at } from '../../../engine/core/lists.js';
import type { ExplainedReview, ExplainedSlip } from '../../../engine/turns/explain.js';
import { chancesOf } from '../../../engine/turns/review.js';
import { wordsIn } from '../../platform/words/words.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import { countOf, gradeOf, percent, t, tellMove } from './review-words.js';
import { isMissed, isSolved, type Branch } from './study.js';

/** Below these chances, neither side is said to be ahead. */
const LEVEL = 0.55;

interface VerdictProps {
  readonly kit: Kit;
  readonly table: ReplayTable;
  readonly review: ExplainedReview;
  /** Of the move that follows the position on the board. */
  readonly slip: ExplainedSlip | undefined;
  readonly branch: Branch | null;
  readonly opening: string | undefined;
}

function Assessment({ table, review, opening }: VerdictProps) {
  const chances = at(review.chances, table.step);
  const leader = chances > 0.5 ? 0 : 1;
  const lead = chancesOf(leader, chances);
  const name = at(table.state.value.names, leader);
  return (
    <>
      <b>{lead < LEVEL ? t('level') : t('ahead', { name, chances: percent(lead) })}</b>
      {opening && <span class="verdict-opening">{opening}</span>}
      <span>{review.done < 1 ? t('refining') : countOf(review.slips.filter(({ turning }) => turning))}</span>
    </>
  );
}

function SlipVerdict({ kit, table, review, slip, branch }: VerdictProps & { slip: ExplainedSlip }) {
  const inGameWords = wordsIn(kit.game.id, 'history');
  const [drawback, merit] = [(branch ?? slip).drawback, slip.merit];
  const whyBad = drawback && inGameWords(`drawbacks.${drawback.key}`, drawback.values);
  const whyGood = merit && inGameWords(`hints.${merit.key}`, merit.values);
  const tell = (line: readonly object[]) => tellMove(kit, table, slip.ply, at(line, 0));
  const chances = chancesOf(slip.by, at(review.chances, slip.ply));
  const kept = t('chancesKept', { chances: percent(chances) });

  const stage = branch?.stage ?? 'refutation';

  function wordsOf(): [headline: string, detail?: string | null] {
    if (stage === 'refutation') {
      const fall = { from: percent(chances), to: percent(Math.max(0, chances - slip.loss)) };
      const grade = t(`grades.${gradeOf(slip)}`);
      return [t('nextMove', { grade, move: tell(slip.refutation) }), whyBad ?? t('chancesFall', fall)];
    }
    if (stage === 'line') return [t('better', { move: tell(slip.line) }), whyGood ?? kept];
    if (stage === 'asking') {
      const side = kit.t(`sides.${slip.by}`);
      return [t('attempt.ask', { side }), t('attempt.played', { move: tell(slip.refutation) })];
    }
    return [t(`attempt.${stage}`), stage === 'found' ? whyGood : isMissed(stage) ? whyBad : null];
  }

  const [headline, detail] = wordsOf();
  const tone =
    isSolved(stage) || stage === 'line' ? 'good' : stage === 'refutation' ? gradeOf(slip) : 'plain';
  return (
    <>
      <b data-tone={tone}>
        <img src={kit.look.sideMarks[slip.by]} alt="" />
        {headline}
      </b>
      {detail && <span class="verdict-reason">{detail}</span>}
    </>
  );
}

/** The review's words on the position on the board. */
export function Verdict(props: VerdictProps) {
  return (
    <p class="verdict" aria-live="polite">
      {props.slip ? <SlipVerdict {...props} slip={props.slip} /> : <Assessment {...props} />}
    </p>
  );
}
