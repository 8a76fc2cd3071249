import type { PlaySpan } from '../../engine/playtime/spans.js';
import { withReport } from '../child-store/week.js';
import type { Services } from '../services/services.js';
import { DAY, MINUTE } from '../support/time.js';

const KEPT_FOR = 8 * DAY;
/** A longer wait between two moves was a break. */
const LONGEST_THOUGHT = 3 * MINUTE;

/** Play that is dated ahead, by a device whose clock was set on, counts as just played. */
function upToNow(span: PlaySpan, ahead: number, now: number): PlaySpan {
  return span.from > now
    ? { ...span, from: Math.max(0, span.from - ahead), to: Math.max(0, span.to - ahead) }
    : { ...span, to: Math.min(span.to, now) };
}

export function addPlay(
  { children, clock }: Services,
  id: string,
  added: readonly PlaySpan[],
): Promise<void> {
  const now = clock.now();
  const ahead = Math.max(...added.map(({ to }) => to - now));
  const isKept = ({ to }: PlaySpan) => Math.abs(now - to) < KEPT_FOR || clock.sureAge(to) < KEPT_FOR;
  const reported = added.map((span) => upToNow(span, ahead, now));
  return children.changeWeek(id, (spans) => withReport(spans, reported, isKept));
}

/** The span that a move shows, for a client that reports none: the time since the game's last move. */
export function spanOfMove(spans: readonly PlaySpan[], game: string, id: string, now: number): PlaySpan {
  const recent = spans.filter((span) => span.id === id && span.to <= now && now - span.to <= LONGEST_THOUGHT);
  return { game, id, from: Math.min(now, ...recent.map(({ to }) => to)), to: now };
}
