import type { ActivityReport } from '../../../host/wire/index.js';
import { api, ApiError, missed, offline, question, refusedEntry } from '../../platform/net/api.js';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { BIG_SCREEN } from '../../platform/routes.js';
import { me } from '../../platform/session/session.js';
import { deviceKey, readJson, writeJson } from '../../platform/storage/storage.js';
import { TOUCH_EVENTS } from '../input/touch-events.js';

// The host decides when a shared device locks. The page tells it of touches and of play, which it cannot see, and
// keeps the same time itself, so that the screen also locks with no request under way or no host in reach.

const IDLE_LIMIT_MS = 10 * 60_000;
const REPORT_EVERY_MS = 30_000;
const CHECK_EVERY_MS = 1000;
/** When the device locks if nobody touches it. It is stored for the other tabs, and for a start with no host. */
const DEADLINE = deviceKey('locks-at');

const isAt = (place: string) => `${location.pathname}/`.startsWith(`${place}/`);

/** Where a game is on the screen, or the big screen is up. A finished game and a replay are not play. */
function placeOfPlay(): string | null {
  if (document.hidden) return null;
  if (isAt(BIG_SCREEN)) return BIG_SCREEN;
  const game = document.querySelector(".game-page:not([data-phase='finished']):not([data-phase='replay'])");
  return game && location.pathname;
}

class IdleWatch {
  /** Absent on a device that never locks. */
  private locksAt: number | undefined;
  private touched = false;
  private reportedAt: number;
  private playedAt = Date.now();
  /** The game that was last on the screen in time. */
  private place: string | null = null;

  constructor(locksIn: number | undefined) {
    if (offline.peek() && locksIn !== undefined) this.locksAt = Number(readJson(DEADLINE));
    else this.lockIn(locksIn);
    this.reportedAt = locksIn === undefined ? Date.now() : 0;
    if (isAt(BIG_SCREEN)) this.place = BIG_SCREEN;
  }

  readonly touch = (): void => {
    if (this.isDue()) return this.check();
    this.touched = true;
    if (this.locksAt !== undefined) this.locksAt = Date.now() + IDLE_LIMIT_MS;
  };

  readonly check = (): void => {
    const [now, here] = [Date.now(), placeOfPlay()];
    if (!this.isDue()) this.place = document.hidden ? this.place : here;
    // A hidden tab waits until it is seen, since another tab may be in play.
    else if (document.hidden) return;
    else if (!this.place || !isAt(this.place) || now - this.playedAt >= IDLE_LIMIT_MS) return this.lock();
    if (here) this.playedAt = now;
    const hasNews = this.touched || (here !== null && this.locksAt !== undefined);
    if (hasNews && Math.abs(now - this.reportedAt) >= REPORT_EVERY_MS) this.report(here !== null);
  };

  /** Whether a game that needs no host is going on, in which the lock must wait. */
  isInLocalPlay(): boolean {
    const isLocal = this.place !== null && this.place !== BIG_SCREEN && !/\/(m|room)\//.test(this.place);
    return (
      this.locksAt !== undefined &&
      isLocal &&
      this.place === placeOfPlay() &&
      Date.now() - this.playedAt < IDLE_LIMIT_MS
    );
  }

  private isDue(): boolean {
    return this.locksAt !== undefined && Date.now() >= Math.max(this.locksAt, Number(readJson(DEADLINE)));
  }

  private lockIn(ms: number | undefined): void {
    this.locksAt = ms === undefined ? undefined : Date.now() + ms;
    if (this.locksAt !== undefined) writeJson(DEADLINE, this.locksAt);
  }

  private report(playing: boolean): void {
    const news: ActivityReport = { touched: this.touched, playing };
    this.touched = false;
    this.reportedAt = Date.now();
    if (this.locksAt !== undefined && news.touched) writeJson(DEADLINE, this.locksAt);
    api('POST /api/household/device/activity', { body: news }).then(
      ({ locksIn }) => this.lockIn(locksIn),
      ignoreFailure,
    );
  }

  private lock(): void {
    this.place = null;
    question.peek()?.answer(false);
    refusedEntry.value = new ApiError(401, { reason: 'household-signed-out' });
    api('POST /api/household/device/lock').catch(ignoreFailure);
  }
}

let watch: IdleWatch | undefined;

/** The host could not hear the page for a while and has locked the device, but a game here can go on to its end. */
export const lockMustWait = ({ reason }: ApiError): boolean =>
  reason === 'household-signed-out' && missed.peek() > 0 && watch?.isInLocalPlay() === true;

/** For as long as a member of a household is signed in. */
export function watchIdleness(): () => void {
  const { touch, check } = (watch = new IdleWatch(me().locksIn));
  const timer = setInterval(check, CHECK_EVERY_MS);
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const name of TOUCH_EVENTS) window.addEventListener(name, touch, options);
  document.addEventListener('visibilitychange', check, options);
  return () => {
    clearInterval(timer);
    listening.abort();
    watch = undefined;
  };
}
