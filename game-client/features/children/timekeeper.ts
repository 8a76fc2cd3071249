import { signal } from '@preact/signals';
import { mayGoOn, timeLeft, type Allowance } from '../../../engine/playtime/allowance.js';
import { MINUTE_MS } from '../../../engine/playtime/days.js';
import { matchPath } from '../../platform/routes.js';
import { memberKey } from '../../platform/session/session.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';
import { Query } from '../../platform/sync/query.js';
import { TOUCH_EVENTS } from '../../shell/input/touch-events.js';
import { movesOnScreen, onScreen } from '../../shell/play/on-screen.js';
import { allowance, hostNow, notePlay, settleWithHost, told } from './ledger.js';

const TICK_MS = 1000;
/** After a longer gap the device was asleep. */
const LONGEST_TICK_MS = 5000;
const REPORT_EVERY_MS = 20_000;
/** A game that is left open with nobody at it uses up no more than this. */
const IDLE_AFTER_MS = 5 * MINUTE_MS;
/** How long the last game's result stays on the screen. */
const RESULT_MS = 10_000;

/** A game that may be finished, and its address. */
export interface Unfinished {
  readonly game: string;
  readonly id: string;
  readonly href: string;
}

interface Hand extends Unfinished {
  /** The most moves that it has had, and when. Moves that are taken back and played again are no progress. */
  readonly furthest?: { readonly moves: number; readonly at: number } | undefined;
}

export interface Standing {
  readonly phase: 'open' | 'finishing' | 'resting';
  readonly now: number;
  readonly leftMs: number;
  readonly unfinished: readonly Unfinished[];
}

const isHere = ({ href }: Unfinished) => href.split('?')[0] === location.pathname;

/** Counts a child's play on this page, and says whether it may go on. */
export class Timekeeper {
  readonly standing = signal<Standing | null>(null);
  readonly host = new Query(() => settleWithHost().finally(this.tick), {
    live: { everyMs: REPORT_EVERY_MS, pollMs: 5000 },
  });
  /** The game that was last in hand while there was time. It is stored, so that a reload does not end it. */
  private readonly handKey = memberKey('playtime:in-hand');
  private touchedAt = performance.now();
  private tickedAt = -Infinity;
  /** When a game was last seen in hand. */
  private heldAt = -Infinity;

  start(): () => void {
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const name of TOUCH_EVENTS)
      window.addEventListener(name, () => (this.touchedAt = performance.now()), options);
    document.addEventListener('visibilitychange', this.report, options);
    const timer = setInterval(() => document.hidden || this.tick(), TICK_MS);
    const stops = [this.host.watch(), onScreen.subscribe(() => queueMicrotask(this.report))];
    return () => {
      listening.abort();
      clearInterval(timer);
      stops.forEach((stop) => stop());
    };
  }

  readonly tick = (): void => {
    const [now, known] = [hostNow(), allowance()];
    const leftMs = timeLeft(known, now);
    const standing = leftMs > 0 ? this.inTime(now) : this.pastTime(known, now);
    const screen = onScreen.peek();
    const isPlaying = standing.phase === 'open' || (standing.phase === 'finishing' && screen?.inHand);
    if (screen && isPlaying && !document.hidden && performance.now() - this.touchedAt < IDLE_AFTER_MS) {
      const isUnbroken = this.tickedAt <= now && now - this.tickedAt < LONGEST_TICK_MS;
      notePlay({ game: screen.game, id: screen.inHand, from: isUnbroken ? this.tickedAt : now, to: now });
    }
    this.tickedAt = now;
    this.standing.value = { ...standing, now, leftMs };
  };

  private readonly report = (): void => {
    this.tick();
    void this.host.refresh();
  };

  private inTime(now: number): Pick<Standing, 'phase' | 'unfinished'> {
    const screen = onScreen.peek();
    if (screen && !document.hidden) {
      const { game, inHand: id } = screen;
      const [href, moves] = [location.pathname + location.search, movesOnScreen.peek()];
      const furthest = moves === undefined ? undefined : { moves, at: now };
      writeJson(this.handKey, id ? ({ game, id, href, furthest } satisfies Hand) : null);
      if (id) this.heldAt = performance.now();
    }
    return { phase: 'open', unfinished: [] };
  }

  /** The game that was in hand as the time ran out, with any progress that it has made since. */
  private lastHand(now: number): Hand | null {
    const [last, moves = 0] = [readJson(this.handKey) as Hand | null, movesOnScreen.peek()];
    if (!last?.furthest || onScreen.peek()?.inHand !== last.id || moves <= last.furthest.moves) return last;
    const further = { ...last, furthest: { moves, at: now } };
    writeJson(this.handKey, further);
    return further;
  }

  private pastTime(known: Allowance, now: number): Pick<Standing, 'phase' | 'unfinished'> {
    const screen = onScreen.peek();
    const pressing = (told()?.pressing ?? []).map((match) => ({ ...match, href: matchPath(match) }));
    const isPressing = (id?: string) => pressing.some((match) => match.id === id);
    const last = this.lastHand(now);
    const sinceMove = last?.furthest && now - last.furthest.at;
    const goesOn = mayGoOn(known, now, ({ id }) => id === last?.id, sinceMove);
    const hand = last && (isPressing(last.id) || goesOn) && last;
    const unfinished = [...(hand ? [hand] : []), ...pressing.filter(({ id }) => id !== last?.id || !hand)];
    // With no game on the screen yet, its page is still opening.
    const isAtHand = hand && isHere(hand) && (!screen || screen.inHand === hand.id);
    if (isAtHand || pressing.some(isHere) || isPressing(screen?.inHand)) {
      this.heldAt = performance.now();
      return { phase: 'finishing', unfinished };
    }
    const sinceHeld = performance.now() - this.heldAt;
    const showsResult = screen && !screen.inHand && sinceHeld < RESULT_MS;
    // A page may show no game for an instant as it opens.
    const isOver = hand && isHere(hand) && (!showsResult || sinceHeld > TICK_MS);
    if (isOver) writeJson(this.handKey, null);
    return { phase: showsResult ? 'finishing' : 'resting', unfinished: isOver ? pressing : unfinished };
  }
}
