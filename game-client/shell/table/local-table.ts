import { computed, signal, type Signal } from '@preact/signals';
import { at } from '../../../engine/core/lists.js';
import { affordableMs, deadlineOf, excuseTime, readClock } from '../../../engine/turns/clock.js';
import { MASTER_THINKS_MS, type Level } from '../../../engine/turns/computer.js';
import { activeSeats, hasSecrets, turnOf, viewOf } from '../../../engine/turns/contract.js';
import type { GameDefinition, Position, Seat } from '../../../engine/turns/contract.js';
import type { Hint } from '../../../engine/turns/hint.js';
import { peopleAt, type Match, type OfferKind } from '../../../engine/turns/match.js';
import { awaitedFor, canOffer } from '../../../engine/turns/offers.js';
import { act, computersDue, enforceClock } from '../../../engine/turns/referee.js';
import { positionsOf } from '../../../engine/turns/replay.js';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { sendResult } from '../../platform/sync/outbox.js';
import { notify } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import { followResult } from './match-me.js';
import { keepPlayTime, playTime } from './play-time.js';
import { isAssisted } from './save-format.js';
import { resultOf, writeSave, type SavedGame } from './saves.js';
import type { Table, TableState } from './table.js';
import { Thinker } from './thinker.js';

/** An instant reply feels rude, and hides the player's own move. */
const COMPUTER_PACE_MS = 450;
/** Several computers in a row are harder to follow. */
const CROWDED_PACE_MS = 750;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The referee on this device: against computers, or among people at one screen. */
export class LocalTable implements Table {
  readonly id: string;
  readonly game: GameDefinition;
  readonly asksConsent = false;
  readonly state = computed(() => this.describe());
  readonly askHint: Table['askHint'];

  private readonly local: Signal<SavedGame>;
  private readonly positions = computed(() => positionsOf(this.match));
  private readonly stalled = signal(false);
  /** The hint for one position, `null` until it is found. */
  private readonly advice = signal<{ readonly state: Position; readonly hint: Hint | null } | null>(null);
  private readonly thinker = new Thinker();
  private flagTimer: number | undefined;
  /** Clocks stand still from this moment, while the page is hidden or the table is not yet open. */
  private hiddenAt: number | null = playTime();
  private isOpen = false;
  private isHeld = false;
  private failuresInARow = 0;

  constructor(
    local: SavedGame,
    private readonly names: readonly string[],
    private readonly paceMs = COMPUTER_PACE_MS,
    /** Asked before the first hint or undo, where help costs more than a rating. It resolves only on a yes. */
    private readonly confirmHelp?: () => Promise<void>,
  ) {
    this.id = local.key;
    this.game = local.match.game;
    this.local = signal(local);
    this.askHint = local.computer ? () => this.help(() => this.findHint()) : undefined;
  }

  /** Runs the computer and the clocks until the returned function is called. */
  open(): () => void {
    const followVisibility = () => this.followVisibility();
    const keepClock = () => deadlineOf(this.match) !== null && this.save();
    document.addEventListener('visibilitychange', followVisibility);
    window.addEventListener('pagehide', keepClock);
    const stopPlayTime = keepPlayTime(this.state.peek().clock !== null);
    this.isOpen = true;
    // A tab may open unseen, as when a browser restores its session.
    this.hiddenAt = document.hidden ? playTime() : null;
    this.proceed();
    return () => {
      document.removeEventListener('visibilitychange', followVisibility);
      window.removeEventListener('pagehide', keepClock);
      keepClock();
      this.isOpen = false;
      stopPlayTime();
      clearTimeout(this.flagTimer);
      this.thinker.close();
    };
  }

  save(): void {
    writeSave(this.local.peek(), this.now);
  }

  play(move: object): Promise<void> {
    return this.change(() => act(this.match, this.actor(), { kind: 'move', move }, this.now));
  }

  /** People at one screen have no computer to take a seat over, so one who resigns ends the game for all. */
  resign(): Promise<void> {
    return this.change(() => act(this.match, this.actor(), { kind: 'resign', endsGame: true }, this.now));
  }

  negotiate(kind: OfferKind): Promise<void> {
    return kind === 'takeback' ? this.help(() => this.agreeTo(kind)) : this.agreeTo(kind);
  }

  private async help(give: () => Promise<void>): Promise<void> {
    if (this.confirmHelp && !isAssisted(this.local.value)) await this.confirmHelp();
    await give();
  }

  private get tellsOfRating(): boolean {
    return !this.confirmHelp && this.local.value.computer !== null && !isAssisted(this.local.value);
  }

  private agreeTo(kind: OfferKind): Promise<void> {
    return this.change(() => {
      const asker = this.asker(kind);
      const offered = act(this.match, asker, { kind, step: 'offer' }, this.now);
      if (kind === 'takeback' && this.tellsOfRating) notify(t('table:takeback.unrated'));
      const accept = (match: Match, seat: Seat) => act(match, seat, { kind, step: 'accept' }, this.now);
      return awaitedFor(offered, kind).reduce(accept, offered);
    });
  }

  readonly viewAt = (ply: number): Promise<Position> =>
    Promise.resolve(viewOf(this.game, at(this.positions.value, ply), peopleAt(this.match)[0] ?? null));

  readonly hold = (held: boolean): void => {
    const released = this.isHeld && !held;
    this.isHeld = held;
    if (released && this.isOpen) this.proceed();
  };

  readonly retry = (): void => this.proceed();

  private get match(): Match {
    return this.local.value.match;
  }

  private get now(): number {
    return this.hiddenAt ?? playTime();
  }

  private get mover(): Seat | null {
    return peopleAt(this.match).find((seat) => activeSeats(this.match.state).includes(seat)) ?? null;
  }

  /** The person who is to move, or else the first at this screen. */
  private actor(): Seat {
    return this.mover ?? at(peopleAt(this.match), 0);
  }

  /** It is the person who moved last that wants a move back. */
  private asker(kind: OfferKind): Seat {
    const people = peopleAt(this.match);
    const last = this.match.plies.findLast(({ event }) => people.includes(event.by));
    return kind === 'takeback' && last ? last.event.by : this.actor();
  }

  private describe(): TableState {
    const { game, match, mover, names } = this;
    const seats = peopleAt(match);
    const readAt = this.now;
    const clock = readClock(match, readAt);
    const hint = this.advice.value?.state === match.state ? this.advice.value.hint : undefined;
    const offer = (kind: OfferKind) => ({
      offeredBy: null,
      canOffer: canOffer(match, this.asker(kind), kind),
    });
    return {
      phase: turnOf(match.state) === null ? 'finished' : 'playing',
      options: match.options,
      view: viewOf(game, match.state, seats[0] ?? null),
      feed: match.plies.map(({ event }) => event),
      moves: hasSecrets(game) ? [] : match.plies.map(({ move }) => move),
      seats,
      mover,
      names,
      computers: match.computers,
      left: [],
      clock: clock && { ...clock, sinceRead: () => this.now - readAt },
      offers: { draw: offer('draw'), takeback: offer('takeback') },
      messages: [],
      delay: this.stalled.value ? 'stalled' : null,
      suggestion: hint?.move,
      hint: hint === null ? 'pending' : hint,
    };
  }

  private change(next: () => Match): Promise<void> {
    return new Promise((resolve) => resolve(this.commit({ match: next() })));
  }

  private commit(changes: Partial<SavedGame>): void {
    const local = { ...this.local.value, ...changes };
    this.local.value = local;
    this.failuresInARow = 0;
    // Queued before it is saved as finished, so that no closing of the page can come between.
    if (turnOf(local.match.state) === null)
      sendResult(local.key, 'POST /records', {
        game: local.match.game.id,
        body: resultOf(local, Date.now()),
      });
    followResult(local);
    this.save();
    this.proceed();
  }

  private proceed(): void {
    this.stalled.value = false;
    this.watchFlag();
    void this.askComputer();
  }

  private watchFlag(): void {
    clearTimeout(this.flagTimer);
    const deadline = deadlineOf(this.match);
    if (deadline === null || this.hiddenAt !== null) return;
    this.flagTimer = window.setTimeout(() => {
      const match = enforceClock(this.match, this.now);
      if (match === this.match) this.watchFlag();
      else this.commit({ match });
    }, deadline - this.now);
  }

  private async askComputer(): Promise<void> {
    const { match, computer } = this.local.value;
    const [seat] = computersDue(match);
    if (!computer || this.isHeld || seat === undefined) return;
    const { level, strength } = computer;
    const turn = {
      view: viewOf(this.game, match.state, seat),
      level,
      strength,
      seed: match.seed,
      ply: match.plies.length,
    };
    const withinMs = affordableMs(match, this.now);
    const isCurrent = () => this.isOpen && !this.isHeld && this.match.state === match.state;
    try {
      const [{ move, version }] = await Promise.all([
        this.thinker.ask({ game: this.game.id, turn, withinMs }),
        pause(Math.min(this.paceAt(level), withinMs)),
      ]);
      if (!isCurrent()) return;
      this.commit({
        match: act(this.match, seat, { kind: 'move', move }, this.now),
        // A game that outlasts an upgrade keeps its first version, or the host would disprove its early moves.
        computer: { ...computer, version: computer.version || version },
      });
    } catch (error) {
      if (!isCurrent()) return;
      console.warn('The computer could not move.', error);
      this.stalled.value = true;
      // After an upgrade the worker's script is gone, and no retry can help. The game is saved.
      if (++this.failuresInARow > 1) reloadIfStale(error).catch(ignoreFailure);
    }
  }

  /** Where hands are hidden, a forced move takes as long as a pondered one. */
  private paceAt(level: Level): number {
    const hidesThinking = level === 'master' && hasSecrets(this.game);
    const isCrowded = this.match.computers.length > 1;
    return Math.max(this.paceMs, hidesThinking ? MASTER_THINKS_MS + 50 : 0, isCrowded ? CROWDED_PACE_MS : 0);
  }

  private async findHint(): Promise<void> {
    const { state, plies } = this.match;
    const { view, mover } = this.state.value;
    if (mover === null || this.isHeld || this.advice.value?.state === state) return;
    const asked = (this.advice.value = { state, hint: null });
    const isCurrent = () => this.isOpen && this.match.state === state;
    try {
      const { move, reason = null } = await this.thinker.ask({
        game: this.game.id,
        hint: { view, ply: plies.length },
      });
      if (!isCurrent()) return;
      if (this.tellsOfRating) notify(t('table:hint.unrated'));
      // On the device before it is on the screen, so that no reload can make the game rated again.
      this.local.value = { ...this.local.value, hinted: true };
      this.save();
      this.advice.value = { state, hint: { move, reason } };
    } catch (error) {
      if (isCurrent()) throw error;
    } finally {
      if (this.advice.value === asked) this.advice.value = null;
    }
  }

  private followVisibility(): void {
    const { hiddenAt } = this;
    this.hiddenAt = document.hidden ? (hiddenAt ?? playTime()) : null;
    if (deadlineOf(this.match) === null) return;
    if (document.hidden) this.save();
    else if (hiddenAt !== null)
      this.local.value = { ...this.local.value, match: excuseTime(this.match, hiddenAt, playTime()) };
    this.watchFlag();
  }
}
