// A browser has six connections to a host for all its pages, and a stream holds one. So the pages tell each other
// since when they want one, and only the latest few take it. Web Locks would do, but plain HTTP has none.

const MOST_STREAMS = 4;

interface Wish {
  readonly page: number;
  /** `null` takes it back. */
  readonly since: number | null;
}

/** `onChange` is called when this page has gained or lost its turn through another's wish. */
export function shareStreams(onChange: () => void) {
  const channel = new BroadcastChannel('isputnik-games-streams');
  const page = Math.random();
  const later = new Set<number>();
  let since: number | null = null;
  const mayStream = () => later.size < MOST_STREAMS;
  channel.onmessage = ({ data: wish }: MessageEvent<Wish>) => {
    if (since === null) return;
    const before = mayStream();
    const isLater = wish.since !== null && (wish.since === since ? wish.page > page : wish.since > since);
    later[isLater ? 'add' : 'delete'](wish.page);
    if (mayStream() !== before) onChange();
  };
  return {
    mayStream,
    /** A new wish goes before all others. */
    wish(isWanted: boolean): void {
      since = isWanted ? Date.now() : null;
      later.clear();
      channel.postMessage({ page, since } satisfies Wish);
    },
  };
}
