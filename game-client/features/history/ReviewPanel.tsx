import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../engine/turns/contract.js';
import type { ExplainedReview } from '../../../engine/turns/explain.js';
import { otherSide } from '../../../engine/turns/two-seats.js';
import { playSound } from '../../platform/sound/sound.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Warning } from '../../platform/ui/Form.js';
import { announce } from '../../platform/ui/notify.js';
import { listen } from '../../shell/input/controls.js';
import { focusStart } from '../../shell/input/navigation.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { MoveStrip } from '../../shell/table-screen/MoveStrip.js';
import { searchFailure } from '../../shell/table-screen/wording.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import { countOf, percent, t } from './review-words.js';
import type { Progress } from './review.worker.js';
import { ReviewChart } from './ReviewChart.js';
import { nextCommand, slipCommands } from './study-commands.js';
import { isAttempt, isSolved, type Branch, type Study } from './study.js';
import { Verdict } from './Verdict.js';
import './review.css';

interface Subject {
  readonly kit: Kit;
  readonly table: ReplayTable;
  readonly study: Study;
  /** The side that the chart rises for. */
  readonly seat: Seat;
  readonly opening: string | undefined;
  readonly waysOn: readonly ButtonProps[];
}

function Scorecard({ kit, table, seat, review }: Subject & { review: ExplainedReview }) {
  const { names } = table.state.value;
  return (
    <div class="scorecard" role="group" aria-label={t('accuracy')} data-final={review.done === 1}>
      <span aria-hidden="true">{t('accuracy')}</span>
      {[seat, otherSide(seat)].map((side) => {
        const accuracy = review.accuracy[side] ?? null;
        const mistakes = review.slips.filter(({ by, turning }) => turning && by === side);
        return (
          <p key={side} style={{ '--filled': (accuracy ?? 0) / 100 }}>
            <img src={kit.look.sideMarks[side]} alt="" />
            <bdi>{names[side]}</bdi>
            <small>{review.done < 1 ? '…' : countOf(mistakes)}</small>
            <b>{accuracy === null ? '–' : percent(accuracy / 100)}</b>
          </p>
        );
      })}
    </div>
  );
}

function BranchLine({ kit, table, study, branch }: Subject & { branch: Branch }) {
  const { step, first, last } = study;
  const state = table.state.value;
  const feed = [...state.feed.slice(0, first), ...branch.steps.map(({ event }) => event)];
  const steps = { ply: step, first, last, show: (ply: number | null) => study.goTo(ply ?? last) };
  return (
    <div class="review-line">
      <MoveStrip kit={kit} story={{ state: { ...state, feed }, steps }} first={first} />
      <Button appearance="icon" icon="close" label={t('study.leave')} onClick={() => study.leave()} />
    </div>
  );
}

/** Back leaves a line, a solution is heard, and the cursor follows a try to the board and back. */
function useBranchControls(study: Study, branch: Branch | null): void {
  useEffect(() => {
    if (!branch) return undefined;
    const { stage } = branch;
    if (isSolved(stage)) playSound('table.win');
    const byKeys = document.documentElement.dataset.input === 'keys';
    if (byKeys && isAttempt(stage) && stage !== 'weighing') focusStart();
    // There Back puts a piece down, as in play.
    if (stage === 'asking') return undefined;
    return listen(({ action, phase }) => {
      if (action === 'back' && phase === 'press') study.leave();
      return action === 'back';
    });
  }, [branch]);
}

function Findings(props: Subject & { review: ExplainedReview }) {
  const { table, study, review, waysOn } = props;
  const branch = study.branch.value;
  const slip = branch?.slip ?? review.slips.find(({ ply }) => ply === table.step);
  useBranchControls(study, branch);
  useEffect(() => void (review.done === 1 && announce(t('reviewed'))), [review.done === 1]);
  return (
    <>
      <ReviewChart {...props} />
      {review.done < 1 && <progress value={review.done} aria-label={t('refining')} />}
      {branch && branch.steps.length > 0 && <BranchLine {...props} branch={branch} />}
      <Scorecard {...props} />
      <Verdict {...props} slip={slip} branch={branch} />
      <div class="review-actions" data-at-slip={slip !== undefined}>
        {slip && slipCommands(study, slip).map((button) => <Button key={button.icon} {...button} />)}
        <div class="review-ways">
          {waysOn.map((button) => (
            <Button key={button.icon} {...button} />
          ))}
        </div>
        <Button key="next" {...nextCommand(table, study, review, slip !== undefined)} />
      </div>
    </>
  );
}

export function ReviewPanel({ progress, ...props }: Subject & { progress: Progress | 'failed' }) {
  return (
    <section class="review" aria-label={t('review')} data-keep-clear>
      {progress === 'failed' && <Warning text={searchFailure(props.kit, t('failed'))} />}
      {typeof progress === 'number' && (
        <label class="review-progress">
          {t('reviewing', { done: percent(progress) })}
          <progress value={progress} />
        </label>
      )}
      {typeof progress === 'object' && <Findings review={progress} {...props} />}
    </section>
  );
}
