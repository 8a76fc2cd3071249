import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { AnswerOf, EndpointName, MatchChange, RoomEvent } from '../../../host/wire/index.js';
import { api, pathOf, type CallWith } from '../net/api.js';
import { coalesced } from '../net/coalesce.js';
import { follow } from '../net/live.js';
import { afterEachResult } from './outbox.js';

const RETRY_MS = 3000;
const MINUTE_MS = 60_000;

type State<T> =
  | { readonly status: 'loading'; readonly value?: undefined }
  | { readonly status: 'ready'; readonly value: T }
  | { readonly status: 'failed'; readonly value?: T | undefined; readonly error: unknown };

/** A `value` of `undefined` is not known yet. The last one stays while it is loaded again, even if that fails. */
export type Loaded<T> = State<T> & { readonly reload: () => void };

/** Anything live is loaded again after a restore, a break in the stream or a result from this device. */
export interface Live<T> {
  /** Whether a change to a match outdates it. By default, one that ends the match does. */
  readonly isOutdatedBy?: (change: MatchChange, known: T | undefined) => boolean;
  /** For a value that follows from the change itself, with no request. Where it does not, `undefined` loads it. */
  readonly apply?: (known: T, change: MatchChange) => T | undefined;
  /** Whether it is outdated when a room opens, changes or closes. */
  readonly followsRooms?: boolean;
  /** Asked every `everyMs`, for what the stream does not tell. By default, a visible page loads again. */
  readonly isDue?: (known: T | undefined) => boolean;
  readonly everyMs?: number;
  /** How often to load while there is no stream. */
  readonly pollMs?: number;
}

interface Policy<T> {
  /** Without it, the value is loaded once. */
  readonly live?: Live<T>;
  /** Such a failure stays on screen, and is tried again unasked. */
  readonly retryIf?: (error: unknown) => boolean;
}

/** Something that a page has to wait for: its code, its words or an answer of the host. */
export class Query<T> {
  private readonly state = signal<State<T>>({ status: 'loading' });
  private watchers = 0;
  private stops: (() => void)[] = [];
  private retryTimer: number | undefined;

  constructor(
    private readonly load: () => Promise<T>,
    private readonly policy: Policy<T> = {},
  ) {}

  get current(): State<T> {
    return this.state.value;
  }

  get isWatched(): boolean {
    return this.watchers > 0;
  }

  /** For a value that came some other way, as in the answer to a POST. */
  set(value: T): void {
    this.state.value = { status: 'ready', value };
  }

  /** Never rejects: a failure is a state. */
  readonly refresh = coalesced(async () => {
    clearTimeout(this.retryTimer);
    try {
      this.set(await this.load());
    } catch (error) {
      this.state.value = { status: 'failed', error, value: this.known };
      if (this.policy.retryIf?.(error))
        this.retryTimer = window.setTimeout(() => this.isWatched && void this.refresh(), RETRY_MS);
    }
  });

  /** At a person's wish, so a failure makes way for the sign of loading. */
  readonly reload = (): void => {
    if (this.known === undefined) this.state.value = { status: 'loading' };
    void this.refresh();
  };

  /** Loads, and keeps to the policy until every watcher has called the function that it got. */
  watch(): () => void {
    if (this.watchers++ === 0) {
      if (this.policy.live) this.stops = this.keepFresh(this.policy.live);
      else void this.refresh();
    }
    return () => {
      if (--this.watchers === 0) this.stops.forEach((stop) => stop());
    };
  }

  private get known(): T | undefined {
    return this.state.peek().value;
  }

  private keepFresh({
    isOutdatedBy = ({ status }) => status === 'finished',
    apply,
    followsRooms,
    isDue = () => !document.hidden,
    everyMs = MINUTE_MS,
    pollMs = MINUTE_MS,
  }: Live<T>): (() => void)[] {
    const refresh = () => void this.refresh();
    const onChange = (change: MatchChange) => {
      const { known } = this;
      const next = known === undefined ? undefined : apply?.(known, change);
      if (next === undefined && (apply || isOutdatedBy(change, known))) refresh();
      else if (next !== undefined && next !== known) this.set(next);
    };
    const onRoom = ({ kind }: RoomEvent) => followsRooms && ['changed', 'closed'].includes(kind) && refresh();
    const timer = setInterval(() => isDue(this.known) && refresh(), everyMs);
    return [
      () => clearInterval(timer),
      afterEachResult(refresh),
      follow({ pollMs, refresh, onChange, onRoom }),
    ];
  }
}

/** Watches a query for as long as the component is shown. */
export function useQuery<T>(query: Query<T>): Loaded<T> {
  // Not after the next paint: a page that waits for several things in turn would lose a frame to each.
  useLayoutEffect(() => query.watch(), [query]);
  const { current, reload } = query;
  return useMemo(() => ({ ...current, reload }), [current, reload]);
}

/** A query of the component's own, begun anew whenever `inputs` change. */
export const useLoaded = <T>(load: () => Promise<T>, inputs: readonly unknown[], policy?: Policy<T>) =>
  useQuery(useMemo(() => new Query(load, policy), inputs));

const byPath = new Map<string, Query<unknown>>();

/** The live answer to a GET. Components that show one path at the same time share its requests. */
export function useAnswer<Name extends Extract<EndpointName, `GET ${string}`>>(
  name: Name,
  ...call: CallWith<Name, { live?: Live<AnswerOf<Name>> }>
): Loaded<AnswerOf<Name>> {
  const path = pathOf(name, call[0]);
  const query = useMemo(() => {
    const known = byPath.get(path) as Query<AnswerOf<Name>> | undefined;
    const shared = known ?? new Query(() => api<Name>(name, ...call), { live: call[0]?.live ?? {} });
    byPath.set(path, shared as Query<unknown>);
    return shared;
  }, [path]);
  const loaded = useQuery(query);
  useEffect(() => () => void (query.isWatched || byPath.delete(path)), [query]);
  return loaded;
}
