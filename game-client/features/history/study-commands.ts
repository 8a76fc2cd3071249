import type { ExplainedReview, ExplainedSlip } from '../../../engine/turns/explain.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import { t } from './review-words.js';
import { isAttempt, isMissed, isSolved, type Study } from './study.js';

/** Goes round all the mistakes. One who is trying again is given the same player's next, to try at once. */
export function nextCommand(
  table: ReplayTable,
  study: Study,
  review: ExplainedReview,
  isBrief: boolean,
): ButtonProps {
  const mistakes = review.slips.filter(({ turning }) => turning);
  const later = mistakes.filter(({ ply }) => ply > table.step);
  const branch = study.branch.value;
  if (branch && isAttempt(branch.stage)) {
    const next = later.find(({ by }) => by === branch.slip.by);
    return {
      icon: next ? 'warning' : 'check',
      label: t(next ? 'study.next' : 'study.done'),
      ...(isSolved(branch.stage) && { appearance: 'primary', start: true }),
      onClick: () => (next ? study.retry(next) : table.goTo(table.last)),
    };
  }
  const next = later[0] ?? mistakes[0];
  return {
    icon: 'warning',
    label: t(isBrief ? 'study.next' : 'nextMistake'),
    ...(!isBrief && next && { appearance: 'primary' }),
    disabled: !next || (next.ply === table.step && !branch),
    onClick: () => next && table.goTo(next.ply),
  };
}

/** The same three in the same places, whatever is on the board. One that is pressed in leads back to the game. */
export function slipCommands(study: Study, slip: ExplainedSlip): ButtonProps[] {
  const stage = study.branch.value?.stage;
  const isTrying = stage !== undefined && isAttempt(stage);
  const hasMissed = stage !== undefined && isMissed(stage);
  const isDue = hasMissed || stage === 'failed';
  function why() {
    if (hasMissed) study.goTo(study.step < study.last ? study.step + 1 : study.first + 1);
    else if (stage === 'refutation') study.leave();
    else study.showRefutation(slip);
  }
  return [
    {
      icon: 'restart',
      label: t(isTrying && stage !== 'asking' ? 'study.another' : 'study.retry'),
      ...((isDue || !stage) && { appearance: 'primary' }),
      start: isDue,
      pressed: stage === 'asking',
      onClick: () => (stage === 'asking' ? study.leave() : study.retry(slip)),
    },
    {
      icon: 'help',
      label: t('study.why'),
      pressed: stage === 'refutation',
      repeats: hasMissed,
      onClick: why,
    },
    {
      icon: 'bulb',
      label: t(isTrying ? 'study.show' : 'study.better'),
      pressed: stage === 'line',
      onClick: () => (stage === 'line' ? study.leave() : study.showLine(slip)),
    },
  ];
}
