/** A stretch of play on one screen, in epoch milliseconds of the host's date. */
export interface PlaySpan {
  readonly game: string;
  /** The match, the run or the puzzle that was in hand. Between games there is none. */
  readonly id?: string | undefined;
  readonly from: number;
  readonly to: number;
}

/** The spans with one more, joined to those of its kind that it touches. Adding one twice changes nothing. */
export function withSpan(spans: readonly PlaySpan[], added: PlaySpan): PlaySpan[] {
  const touches = ({ game, id, from, to }: PlaySpan) =>
    game === added.game && id === added.id && from <= added.to && added.from <= to;
  const joined = [added, ...spans.filter(touches)];
  const [from, to] = [Math.min(...joined.map(({ from }) => from)), Math.max(...joined.map(({ to }) => to))];
  return [...spans.filter((span) => !touches(span)), { ...added, from, to }];
}

/** Milliseconds for each game between two times. A moment on two screens counts once, for the game that began first. */
export function playedByGame(spans: readonly PlaySpan[], since: number, until: number): Map<string, number> {
  const played = new Map<string, number>();
  let counted = since;
  for (const { game, from, to } of spans.filter(({ to }) => to > since).sort((a, b) => a.from - b.from)) {
    const [start, end] = [Math.max(from, counted), Math.min(to, until)];
    if (end <= start) continue;
    played.set(game, (played.get(game) ?? 0) + end - start);
    counted = end;
  }
  return played;
}

export const playedIn = (spans: readonly PlaySpan[], since: number, until: number): number =>
  [...playedByGame(spans, since, until).values()].reduce((sum, ms) => sum + ms, 0);
