import { at, range } from '../../engine/core/lists.js';
import type { MoonRaceMove } from '../../engine/turns/moonrace/rules.js';
import { rivalId, rocketId, tryFlight } from '../../engine/turns/moonrace/track.js';
import { rectAround, type Rect } from '../stage/geometry.js';
import { loadPicture } from '../stage/painting.js';
import type { Action, Control } from '../stage/services.js';
import type { Means, Target } from '../stage/targets.js';
import { BoardScene } from '../turns/board-scene.js';
import { Display, type Easel } from './display.js';
import { Layout } from './layout.js';
import { momentsOf, TUMBLE_MS, type Moment } from './moments.js';
import { ROCKETS } from './palette.js';
import { Playback } from './playback.js';
import { showStill } from './still.js';
import { choicesIn, DIE, isCrowded, targetsOf } from './targets.js';
import type { Frame, MoonRace } from './types.js';

/** Time to see the roll and the lit rocket before the only move is played. */
const BEFORE_ONLY_MOVE_MS = 600;
/** Further behind the game than either of these, the board jumps to where it stands. */
const MOST_MOVES_SHOWN = 6;
const MOST_LAG_MS = 6000;
const CYCLE: Partial<Record<Action, number>> = { left: -1, previous: -1, right: 1, next: 1 };

export class MoonRaceScene extends BoardScene<MoonRace> {
  private pictures: readonly HTMLImageElement[] = [];
  private display: Display | undefined;
  private readonly playback = new Playback(() => this.caughtUp());
  /** The display is acting out moves, and so is behind the frame. */
  private isActing = false;
  private pointed: number | null = null;
  private sending = false;
  /** Runs while the die that was just pressed tumbles, so that a double tap does one thing. */
  private tumbleTimer: number | undefined;
  private onlyMoveTimer: number | undefined;
  /** The only move is sent once: if that fails, the player sends it. */
  private onlyMoveSent = false;

  override async prepare(): Promise<void> {
    this.pictures = await Promise.all(ROCKETS.map(loadPicture));
  }

  targets(): readonly Target[] {
    const targets = this.display ? targetsOf(this.frame, this.display.layout, this.services.t) : [];
    return this.isDeaf ? targets.map((target) => ({ ...target, enabled: false })) : targets;
  }

  override areaOf(id: string): Rect | undefined {
    const layout = this.isActing ? undefined : this.display?.layout;
    if (!layout) return undefined;
    for (const [seat, fleet] of this.frame.view.rockets.entries()) {
      const isOwn = seat === this.frame.seats[0];
      const rocket = fleet.findIndex((_, each) => (isOwn ? rocketId(each) : rivalId(seat, each)) === id);
      if (rocket >= 0)
        return rectAround(layout.place({ seat, rocket }, at(fleet, rocket)), layout.unit * 1.2);
    }
    return super.areaOf(id);
  }

  override leave(): void {
    this.playback.stop();
    clearTimeout(this.tumbleTimer);
    clearTimeout(this.onlyMoveTimer);
    this.tumbleTimer = this.onlyMoveTimer = this.display = undefined;
    super.leave();
  }

  protected layout(): void {
    const { options, seats, flipped } = this.frame;
    const nearest = ((seats[0] ?? 0) + Number(flipped)) % options.players;
    const easel: Easel = {
      restScale: this.restScale,
      stamp: (name, size, painter) => this.stamp(name, size, painter),
      sheet: (area) => this.sheet(area),
      animate: (motion) => this.animate(motion),
    };
    this.display = new Display(easel, new Layout(this.screen, options, nearest), this.pictures);
    this.playback.stop();
    this.settle(false);
  }

  protected advance(previous: Frame): void {
    const { feed, flipped, mover } = this.frame;
    const moved = feed.length !== previous.feed.length;
    if (moved) {
      clearTimeout(this.onlyMoveTimer);
      this.onlyMoveTimer = undefined;
      this.sending = this.onlyMoveSent = false;
      this.pointed = null;
    }
    if (flipped !== previous.flipped) this.relayout();
    else if (moved) this.actOut(previous);
    else if (!this.isActing) this.settle(mover !== null);
    if (mover === null || (!moved && previous.mover !== null)) return;
    const choices = choicesIn(this.frame);
    this.changed();
    this.moveCursor(choices.length > 1 ? rocketId(at(choices, 0).rocket) : DIE);
  }

  override onActivate(target: Target, means: Means): void {
    if (this.isDeaf) return;
    const rocket = this.rocketAt(target) ?? choicesIn(this.frame)[0]?.rocket;
    if (rocket === undefined) return this.roll();
    const isUnsure = means === 'touch' && this.display && isCrowded(this.frame, this.display.layout, rocket);
    if (!isUnsure || this.pointed === rocket) return this.send({ kind: 'fly', rocket });
    this.pointed = rocket;
    this.services.sound('moonrace.ready');
    this.skipAhead();
  }

  override onRefuse(target: Target): void {
    const { view, mover } = this.frame;
    const rocket = this.rocketAt(target);
    if (this.isDeaf) return;
    const flight =
      rocket === undefined || mover === null
        ? null
        : tryFlight(view.rockets, { seat: mover, rocket }, view.die);
    if (typeof flight === 'string') this.services.notify(this.services.t(`refusals.${flight}`));
    this.onBackdrop();
  }

  /** A tap that does nothing shows where one would. */
  override onBackdrop(): void {
    if (this.frame.mover === null || this.isActing || this.isDeaf) return;
    this.pointed = null;
    this.services.sound('moonrace.ready');
    this.settle(true);
  }

  override onPoint(target: Target | null, means: Means): void {
    const pointed = (target && this.rocketAt(target)) ?? null;
    if (means === 'touch' || pointed === this.pointed) return;
    this.pointed = pointed;
    if (!this.isActing) this.settle(false);
  }

  /** The lit rockets may lie anywhere, so left and right go round them in turn. */
  override onControl({ phase, action }: Control): boolean {
    const ids = choicesIn(this.frame).map(({ rocket }) => rocketId(rocket));
    const index = ids.indexOf(this.underCursor?.id ?? '');
    const step = action && CYCLE[action];
    if (!step || index < 0 || ids.length < 2 || phase === 'release') return false;
    if (phase === 'press') this.moveCursor(at(ids, (index + step + ids.length) % ids.length));
    return true;
  }

  private get isDeaf(): boolean {
    return this.sending || this.tumbleTimer !== undefined;
  }

  private rocketAt({ id }: Target): number | undefined {
    return range(this.frame.options.rockets).find((rocket) => rocketId(rocket) === id);
  }

  /** The game never waits for this: moves that come meanwhile join the queue. */
  private actOut(previous: Frame): void {
    const { feed, view, stepping } = this.frame;
    const events = feed.slice(previous.feed.length);
    const isFar = events.length > (stepping ? 1 : MOST_MOVES_SHOWN) || this.playback.waitingMs > MOST_LAG_MS;
    if (events.length === 0 || isFar || document.hidden) return this.skipAhead();
    // Without motion the board is at once where the game is, and the hops are only heard.
    this.isActing = !this.services.reducedMotion();
    if (!this.isActing) this.skipAhead();
    else if (view.status.kind === 'finished' && !stepping) this.holdTable(this.services.t('touchdown'));
    // A replay steps faster than a long flight lasts.
    const pace = stepping ? 0.6 : 1;
    const moments = momentsOf(events, previous.view.rockets);
    if (stepping) this.playback.stop();
    this.playback.add(
      moments.map((moment) => ({ ms: moment.ms * pace, start: (ms) => this.act(moment, ms) })),
    );
  }

  private act({ cue, show }: Moment, ms: number): void {
    if (cue) this.services.sound(`moonrace.${cue}`);
    if (cue === 'bump') this.services.rumble(160, 0.7);
    if (!this.isActing || !this.display) return;
    this.display.finishMotions();
    show?.(this.display, ms);
    this.redraw();
  }

  private caughtUp(): void {
    const { mover, view, feed } = this.frame;
    if (this.isActing) this.settle(true);
    if (mover !== null && view.due === 'roll' && feed.at(-1)?.by !== mover)
      this.services.sound('moonrace.ready');
  }

  private skipAhead(): void {
    this.playback.stop();
    this.settle(true);
  }

  /** Shows the frame as it stands. */
  private settle(beckons: boolean): void {
    this.isActing = false;
    this.holdTable(null);
    if (this.display) showStill(this.display, this.frame, { pointed: this.pointed, beckons });
    this.changed();
    if (choicesIn(this.frame).length !== 1 || this.onlyMoveSent) return;
    this.onlyMoveTimer ??= window.setTimeout(() => this.playOnlyMove(), BEFORE_ONLY_MOVE_MS);
  }

  private playOnlyMove(): void {
    const [only] = choicesIn(this.frame);
    this.onlyMoveTimer = undefined;
    if (!only || this.sending) return;
    this.onlyMoveSent = true;
    this.send({ kind: 'fly', rocket: only.rocket });
  }

  private roll(): void {
    this.tumbleTimer = window.setTimeout(() => {
      this.tumbleTimer = undefined;
      this.changed();
    }, TUMBLE_MS);
    this.send({ kind: 'roll' });
  }

  /** A player who is ready need not sit through the moves before theirs. */
  private send(move: MoonRaceMove): void {
    if (this.isActing) this.skipAhead();
    this.sending = true;
    this.changed();
    void this.play(move).then(() => {
      this.sending = false;
      this.changed();
    });
  }
}
