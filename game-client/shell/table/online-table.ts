import { batch, computed, signal } from '@preact/signals';
import { hasSecrets, type GameDefinition, type Position, type Seat } from '../../../engine/turns/contract.js';
import { SequenceError, type OfferKind } from '../../../engine/turns/match.js';
import type { OfferStep } from '../../../engine/turns/offers.js';
import { foresee, type Step } from '../../../engine/turns/step.js';
import type {
  MatchChange,
  MatchDetail,
  MatchSummary,
  MoveRequest,
  Phrase,
  Player,
} from '../../../host/wire/index.js';
import { api, ApiError } from '../../platform/net/api.js';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { newKey } from '../../platform/net/keys.js';
import { keepWhileSending } from '../../platform/sync/outbox.js';
import { Query } from '../../platform/sync/query.js';
import { notify } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import { applyChange } from './changes.js';
import { isPerson, playerNames } from './names.js';
import { knownPositions } from './past-views.js';
import { NO_OFFER_STATES, type Table, type TableState } from './table.js';

const POLL_MS = 2500;
/** Asking now and then tells the host that the match is on screen, which spares its player a mail. */
const PRESENCE_MS = 60_000;
/** A turn that came by the stream and stays this long has been seen, and the host is told in the same way. */
const SEEN_MS = 5000;
const RESEND_MS = 1500;
/** A move that takes longer than this is shown as being sent. */
const SLOW_MS = 700;

interface Pending {
  readonly request: Required<MoveRequest>;
  /** Where nothing is hidden or rolled, the move is shown at once. */
  readonly foreseen: Step | null;
}

/** The match, and when on this page's clock its own clocks were read. */
interface Known {
  readonly detail: MatchDetail;
  readonly at: number;
}

const asOfNow = (detail: MatchDetail): Known => ({ detail, at: performance.now() });

const isNoSuchMatch = (error: unknown): boolean =>
  error instanceof ApiError && error.reason === 'no-such-match';

/** The host has not judged the move: it is out of reach, or wants its player to sign in again. */
const isUnjudged = (error: unknown): boolean =>
  error instanceof ApiError && (error.isPassing || error.status === 401);

/** A match that the host referees. */
export class OnlineTable implements Table {
  readonly id: string;
  readonly isOnline = true;
  readonly state = computed(() => this.describe());
  readonly match = computed(() => this.known.detail);
  /** The host no longer has it, as after a restore of an older backup. */
  readonly isGone = computed(() => {
    const { current } = this.query;
    return current.status === 'failed' && isNoSuchMatch(current.error);
  });

  private readonly query = new Query<Known>(() => this.load(), {
    live: { apply: (known, change) => this.after(known, change), everyMs: PRESENCE_MS, pollMs: POLL_MS },
  });
  private readonly first: Known;
  private readonly positions = computed(() => knownPositions(this.game, this.match.value));
  private readonly pending = signal<Pending | null>(null);
  private readonly isSlow = signal(false);
  /** Each message waits for the one before, which it might otherwise overtake. */
  private saying = Promise.resolve();

  constructor(
    readonly game: GameDefinition,
    detail: MatchDetail,
    /** `null` looks on, whoever is signed in. */
    private readonly userId: string | null,
    readAt = performance.now(),
  ) {
    this.id = detail.id;
    this.first = { detail, at: readAt };
    this.query.set(this.first);
  }

  get asksConsent(): boolean {
    return this.match.value.players.filter(({ computer, left }) => !computer && !left).length > 1;
  }

  /** Follows the match until the returned function is called. */
  open(): () => void {
    return this.query.watch();
  }

  async play(move: object): Promise<void> {
    const { mover } = this.state.value;
    if (mover === null) throw new SequenceError('not-your-turn', 'It is not your turn.');
    const { moveCount, takebacks, state } = this.match.value;
    const pending = {
      request: { move, moveCount, takebacks, moveId: newKey() },
      foreseen: hasSecrets(this.game) ? null : foresee(this.game, state, mover, move),
    };
    const slowTimer = setTimeout(() => (this.isSlow.value = true), SLOW_MS);
    this.pending.value = pending;
    try {
      const change = await this.send('move', pending.request, () => this.deliver(pending.request));
      // The answer to a repeat may describe a later version than the move's own.
      const isOwn = change.feed.length > 0 && change.moveCount === moveCount + 1;
      this.query.set((isOwn && this.after(this.known, change)) || this.known);
      if (change.version > this.match.value.version) await this.query.refresh();
    } catch (error) {
      if (isUnjudged(error)) return notify(t('table:moveKept'));
      await this.query.refresh();
      throw error;
    } finally {
      clearTimeout(slowTimer);
      batch(() => {
        if (this.pending.value === pending) this.pending.value = null;
        this.isSlow.value = false;
      });
    }
  }

  resign(): Promise<void> {
    return this.act(api('POST /matches/:id/resign', { id: this.id }));
  }

  negotiate(kind: OfferKind, action: OfferStep): Promise<void> {
    return this.act(api(`POST /matches/:id/${kind}`, { id: this.id, body: { action } }));
  }

  readonly viewAt = async (ply: number): Promise<Position> => {
    const query = { ply, as: this.as };
    return this.positions.value[ply] ?? (await api('GET /matches/:id/view', { id: this.id, query })).state;
  };

  readonly voteToGoOn = (): Promise<void> => this.act(api('POST /matches/:id/go-on', { id: this.id }));

  readonly say = (text: string, phrase?: Phrase): Promise<void> => {
    const body = { text, phrase, after: this.lastMessageId };
    const post = () => this.act(api('POST /matches/:id/messages', { id: this.id, body }));
    return this.send('message', body, () => (this.saying = this.saying.then(post, post)));
  };

  /** If it fails, the messages merely stay marked. */
  readonly markRead = (): void =>
    void this.act(api('POST /matches/:id/read', { id: this.id, body: { upTo: this.lastMessageId } })).catch(
      ignoreFailure,
    );

  private get lastMessageId(): number {
    return this.match.value.messages.at(-1)?.id ?? 0;
  }

  share(shared: boolean): Promise<void> {
    return this.act(api('POST /matches/:id/big-screen', { id: this.id, body: { shared } }));
  }

  async answerInvitation(verb: 'accept' | 'decline' | 'cancel'): Promise<void> {
    await api(`POST /matches/:id/${verb}`, { id: this.id }).finally(this.query.refresh);
  }

  rematch(): Promise<MatchSummary> {
    return api('POST /matches/:id/rematch', { id: this.id });
  }

  async declineRematch(id: string): Promise<void> {
    await api('POST /matches/:id/decline', { id }).finally(this.query.refresh);
  }

  private get known(): Known {
    return this.query.current.value ?? this.first;
  }

  private get as(): 'onlooker' | undefined {
    return this.userId === null ? 'onlooker' : undefined;
  }

  // The host's word stands even if its version is lower, as after a restore, unless a change came meanwhile.
  private async load(): Promise<Known> {
    const before = this.known;
    const detail = await api('GET /matches/:id', { id: this.id, query: { as: this.as } });
    return this.known === before || detail.version >= this.known.detail.version
      ? asOfNow(detail)
      : this.known;
  }

  /** The match after a change to any match; `undefined` if only the host can say. */
  private after(known: Known, change: MatchChange): Known | undefined {
    const { rematch, version, turn } = known.detail;
    if (change.id === rematch?.id && change.status !== rematch.status) return undefined;
    if (change.id !== this.id || change.version <= version) return known;
    if (change.version > version + 1) return undefined;
    if (change.turn !== turn && change.active.some((seat) => change.players[seat]?.id === this.userId))
      this.reportSeenSoon(change.moveCount);
    return asOfNow(applyChange(this.game, known.detail, change));
  }

  private reportSeenSoon(moveCount: number): void {
    setTimeout(() => this.match.value.moveCount === moveCount && void this.query.refresh(), SEEN_MS);
  }

  private async act(request: Promise<MatchDetail | MatchChange>): Promise<void> {
    try {
      const detail = await request;
      if ('messages' in detail && detail.version >= this.match.value.version) this.query.set(asOfNow(detail));
    } catch (error) {
      void this.query.refresh();
      throw error;
    }
  }

  /** If the page closes first, the outbox sends it. It also takes over a move that the table has given up on. */
  private send<T>(kind: 'move' | 'message', body: object, attempt: () => Promise<T>): Promise<T> {
    const sending = { kind, game: this.game.id, path: `/matches/${this.id}/${kind}s`, body };
    return keepWhileSending(newKey(), sending, attempt, (error) => kind === 'move' && isUnjudged(error));
  }

  /** Sends the same move, under the same id, until the host has answered for it or the table is closed. */
  private async deliver(request: MoveRequest): Promise<MatchChange> {
    for (;;) {
      try {
        return await api('POST /matches/:id/moves', {
          id: this.id,
          body: request,
          headers: { Prefer: 'return=minimal' },
        });
      } catch (error) {
        if (!(error instanceof ApiError && error.isPassing && this.query.isWatched)) throw error;
        await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      }
    }
  }

  /** The pending move, until the match has gone past the position that it was played in. */
  private unconfirmed(): Pending | null {
    const { moveCount, takebacks, status } = this.match.value;
    const pending = this.pending.value;
    const waits =
      (status === 'playing' || status === 'invited') &&
      pending?.request.moveCount === moveCount &&
      pending.request.takebacks === takebacks;
    return waits ? pending : null;
  }

  private describe(): TableState {
    const {
      status,
      options,
      state,
      feed,
      moves = [],
      players,
      active,
      mayOpen,
      clock,
      timeLeft,
      goOn,
      draw,
      takeback,
      messages,
      unread,
      declined,
      finishedAt,
    } = this.match.value;
    const pending = this.unconfirmed();
    const foreseen = pending?.foreseen;
    const seatsWhere = (test: (player: Player) => boolean): Seat[] =>
      players.flatMap((player, seat) => (test(player) ? [seat] : []));
    const seats = seatsWhere(({ id, left }) => id === this.userId && !left);
    return {
      phase: status,
      options,
      view: foreseen?.state ?? state,
      feed: foreseen ? [...feed, foreseen.event] : feed,
      foreseen: Boolean(foreseen),
      moves,
      seats,
      mover: pending ? null : (seats.find((seat) => mayOpen ?? active.includes(seat)) ?? null),
      names: playerNames(players),
      computers: seatsWhere((player) => !isPerson(player)),
      left: seatsWhere(({ left }) => left === true),
      clock: clock ? { ...clock, sinceRead: () => performance.now() - this.known.at } : null,
      timeLeft:
        timeLeft === undefined
          ? undefined
          : () => Math.max(0, timeLeft - (performance.now() - this.known.at)),
      goOn,
      offers: draw && takeback ? { draw, takeback } : NO_OFFER_STATES,
      messages,
      phrasesOnly: players.some(({ id, phrasesOnly }) => id === this.userId && phrasesOnly),
      unread,
      declined,
      finishedAt,
      delay: pending && this.isSlow.value ? 'sending' : null,
    };
  }
}
