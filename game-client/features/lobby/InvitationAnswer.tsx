import type { ComponentChildren } from 'preact';
import { clockOf } from '../../../engine/turns/time-control.js';
import type { MatchSummary } from '../../../host/wire/index.js';
import { clockText } from '../../../scenes/turns/clock-words.js';
import { useLoaded } from '../../platform/sync/query.js';
import { loadWords, wordsIn } from '../../platform/words/words.js';
import { oddsText } from '../../shell/table-screen/wording.js';

interface InvitationAnswerProps {
  readonly match: MatchSummary;
  readonly names: readonly string[];
  /** The buttons. */
  readonly children: ComponentChildren;
}

/** The clock and the odds, and only with them the way to accept. */
export function InvitationAnswer({ match: { game, options }, names, children }: InvitationAnswerProps) {
  const words = useLoaded(() => loadWords(game), [game]);
  if (words.status !== 'ready') return null;
  const t = wordsIn(game, 'table');
  const clock = clockOf(options);
  const odds = oddsText(t, options, names);
  return (
    <>
      {clock && <p class="match-terms">{t('invitation.clock', { clock: clockText(clock, t) })}</p>}
      {odds && <p class="match-terms">{odds}</p>}
      {children}
    </>
  );
}
