import { at } from '../../engine/core/lists.js';
import { activeSeats } from '../../engine/turns/contract.js';
import { LAST_CALL_MS } from '../../engine/turns/phases.js';
import type { Picture, SketchMove } from '../../engine/turns/sketch/types.js';
import type { Control } from '../stage/services.js';
import type { Hold, Means, Target } from '../stage/targets.js';
import { BoardScene } from '../turns/board-scene.js';
import { paintDesk } from './art.js';
import { Display } from './display.js';
import { easelPage } from './easel-page.js';
import { Easel, type Change } from './easel.js';
import { replayMs, toGrid } from './ink.js';
import { unitOf } from './layout.js';
import { picturePage } from './picture-page.js';
import { tellSubject } from './telling.js';
import type { Frame, Page, Sketch } from './types.js';
import { galleryPage, studioPage } from './wall-pages.js';

/** How long a told subject stays before the next picture. */
const TOLD_MS = 4000;
/** A new screen ignores the second half of a double tap. */
const SETTLE_MS = 400;
const REPLAY_MS = 6000;
/** A replayed game moves on after three seconds. */
const QUICK_REPLAY_MS = 2400;
const LAST_SECONDS = 10;

type Timer = 'told' | 'settle' | 'clock';

export class SketchScene extends BoardScene<Sketch> {
  private display: Display | undefined;
  private page: Page | undefined;
  /** Names the screen that is laid out. */
  private key = '';
  private easel: Easel | undefined;
  private pointerId: number | null = null;
  /** A picture shown with its subject: one that was just told, or one taken down from the gallery. */
  private told: { readonly picture: Picture; readonly hung?: string } | null = null;
  /** A move on its way to the table, and the phase that it is for. */
  private sent: { readonly move: SketchMove; readonly phase: number } | null = null;
  private replay = { from: 0, ms: 0, stop: () => {} };
  private isSettled = true;
  private secondsShown: number | null = null;
  private readonly timers = new Map<Timer, ReturnType<typeof setTimeout>>();

  targets(): readonly Target[] {
    return this.page?.targets ?? [];
  }

  override leave(): void {
    this.timers.forEach(clearTimeout);
    super.leave();
  }

  override isMoving(): boolean {
    return this.easel?.isMoving === true;
  }

  override update(_: number, elapsedMs: number): void {
    if (this.easel?.isMoving) this.easel.glide(elapsedMs);
  }

  protected layout(): void {
    const { screen } = this;
    this.sheet().repaint((pen) => paintDesk(pen, screen, screen.dark));
    const key = this.screenKey();
    const isNew = key !== this.key;
    if (isNew) this.turnTo(key);
    const page = this.currentPage();
    const surfaces = { sheet: this.sheet.bind(this), stamp: this.stamp.bind(this) };
    this.display = new Display(surfaces, page, unitOf(screen));
    if (isNew) this.beginReplay(page);
    this.refresh();
    this.runReplay();
    if (isNew) this.moveCursor(at(page.targets, 0).id);
    this.tick();
  }

  protected advance(previous: Frame): void {
    const { view, feed, stepping, mover, timeLeft } = this.frame;
    const isLastCall = timeLeft && !previous.timeLeft && timeLeft() <= LAST_CALL_MS;
    if (isLastCall && mover !== null) this.services.notify(this.services.t('lastCall'));
    const latest = view.gallery.at(-1);
    if (stepping && feed.length !== previous.feed.length) {
      const isTold = latest && feed.at(-1)?.reveal && view.status.kind === 'playing';
      this.told = isTold ? { picture: latest } : null;
      this.holdTable(null);
    } else if (latest && view.revealed > previous.view.revealed) this.tell(latest);
    this.arrange();
  }

  override onActivate({ id }: Target, means: Means): void {
    const [kind, value = ''] = id.split(':');
    const { easel, page } = this;
    if (kind === 'paper' && means === 'cursor') easel?.steer(true);
    else if (kind === 'ink') easel?.chooseInk(Number(value));
    else if (kind === 'width') easel?.switchWidth();
    else if (kind === 'undo') easel?.undo();
    else if (kind === 'done') this.handIn();
    else if (kind === 'choice') this.send({ kind: 'guess', subject: value });
    else if (!this.isSettled) return;
    else if (kind === 'told') this.putAway();
    else if (kind === 'hung') {
      this.told = { picture: at(this.frame.view.gallery, Number(value)), hung: id };
      this.arrange();
    } else if (kind === 'picture' && page) {
      this.beginReplay(page);
      this.runReplay();
    }
  }

  override onRefuse({ id }: Target): void {
    const { view, stepping } = this.frame;
    const isOwn = !this.told && !stepping && view.shown?.artist === view.viewer;
    if (id === 'done') this.services.notify(this.services.t('drawFirst'));
    else if (isOwn) this.services.notify(this.services.t('ownPicture'));
  }

  override onHold({ phase, target, point, pointerId }: Hold): void {
    const { easel } = this;
    // A second finger or a resting palm does not take the line over.
    const isPen = phase === 'down' ? this.pointerId === null : pointerId === this.pointerId;
    if (!isPen) return;
    this.pointerId = phase === 'up' ? null : pointerId;
    if (!easel || this.sending) return;
    if (phase === 'down') {
      easel.steer(false);
      easel.putDown(toGrid(target.rect, point));
    } else if (phase === 'move') easel.moveTo(toGrid(target.rect, point));
    else easel.lift();
  }

  override onPoint(target: Target | null, means: Means): void {
    if (means !== 'cursor' || !this.easel) return;
    if (target?.id !== 'paper') this.easel.steer(false);
    this.refresh();
  }

  override onControl(control: Control): boolean {
    if (this.easel) return !this.sending && this.easel.control(control);
    if (control.action !== 'back' || control.phase !== 'press' || !this.told?.hung) return false;
    this.putAway();
    return true;
  }

  private get sending(): SketchMove | null {
    return this.sent?.phase === this.frame.view.phase ? this.sent.move : null;
  }

  private screenKey(): string {
    const { view, mover, names } = this.frame;
    if (this.told) return `told ${this.told.picture.subject}`;
    if (view.status.kind === 'finished') return 'gallery';
    if (view.shown) return `picture ${view.phase}`;
    const isDue = activeSeats(view).some((seat) => seat === view.viewer);
    return isDue && (mover !== null || this.sending)
      ? `easel ${view.round}`
      : `studio ${view.viewer} ${names.length}`;
  }

  private turnTo(key: string): void {
    const { view, stepping } = this.frame;
    this.isSettled = this.key === '';
    this.key = key;
    this.easel = key.startsWith('easel')
      ? new Easel(view.round, this.services, (change) => this.showEasel(change))
      : undefined;
    this.later('settle', SETTLE_MS, () => {
      this.isSettled = true;
      this.refresh();
    });
    if (stepping && (this.told || view.shown)) this.holdTable('');
  }

  private currentPage(): Page {
    const { frame, screen, told, easel, sending } = this;
    const { view, mover } = frame;
    const setting = { frame, t: this.services.t, size: screen, dark: screen.dark };
    if (told) {
      const pick = view.viewer === null ? null : at(told.picture.picks, view.viewer);
      return picturePage(setting, { ...told.picture, pick }, false);
    }
    if (view.shown) {
      const pick = sending?.kind === 'guess' ? sending.subject : view.shown.pick;
      return picturePage(setting, { ...view.shown, pick }, mover !== null && !sending && this.isSettled);
    }
    if (!easel || !view.own)
      return view.status.kind === 'finished' ? galleryPage(setting) : studioPage(setting);
    const isOnPaper = this.services.cursorShows() && this.underCursor?.id === 'paper';
    return easelPage(
      setting,
      view.own.subject,
      easel,
      easel.isSteered ? 'pen.steering' : isOnPaper ? 'pen.takePen' : null,
    );
  }

  private arrange(): void {
    if (this.screenKey() !== this.key) return this.relayout();
    this.refresh();
    this.tick();
  }

  private refresh(): void {
    if (!this.isOnStage) return;
    this.page = this.currentPage();
    this.display?.show(this.page);
    this.placeFaces(this.page.faces ?? []);
    this.display?.showInk(this.replayProgress());
    if (this.easel) this.display?.showLine(this.easel);
    this.changed();
  }

  private showEasel(change: Change): void {
    if (change === 'all') this.refresh();
    else if (this.easel) this.display?.showLine(this.easel);
  }

  /** A picture is drawn again when it is shown, and a whole gallery at once. */
  private beginReplay({ papers: [first] }: Page): void {
    const replays = this.told ? this.told.hung !== undefined : /^(picture|gallery)/.test(this.key);
    const longest = this.frame.stepping || this.key === 'gallery' ? QUICK_REPLAY_MS : REPLAY_MS;
    const ms = replays && first && !this.services.reducedMotion() ? replayMs(first.strokes, longest) : 0;
    this.replay.stop();
    this.replay = { from: performance.now(), ms, stop: () => {} };
  }

  private replayProgress(): number {
    const { from, ms } = this.replay;
    return ms === 0 ? 1 : Math.min(1, (performance.now() - from) / ms);
  }

  /** From wherever it has got to, since a new layout drops what was moving. */
  private runReplay(): void {
    const reached = this.replayProgress();
    if (reached === 1) return;
    this.replay.stop = this.animate({
      duration: this.replay.ms * (1 - reached),
      ease: 'Linear',
      step: (progress) => this.display?.showInk(progress === 1 ? 1 : this.replayProgress()),
    });
  }

  private tell(picture: Picture): void {
    const { view, names } = this.frame;
    const pick = view.viewer === null ? null : at(picture.picks, view.viewer);
    this.told = { picture };
    this.holdTable(tellSubject(picture, names, this.services.t));
    if (pick !== null) this.services.sound(pick === picture.subject ? 'sketch.right' : 'sketch.wrong');
    this.later('told', TOLD_MS, () => this.putAway());
  }

  private putAway(): void {
    const hung = this.told?.hung;
    clearTimeout(this.timers.get('told'));
    this.told = null;
    this.holdTable(null);
    this.arrange();
    if (hung) this.moveCursor(hung);
  }

  /** Shows the countdown, and hands in what is drawn when it ends. A timer does it, since frames stop in a hidden tab. */
  private tick(): void {
    const { timeLeft, view, mover } = this.frame;
    const left = timeLeft?.();
    const seconds = left === undefined ? null : Math.ceil(left / 1000);
    const isNew = seconds !== this.secondsShown;
    const isFirstUrgent = (this.secondsShown ?? Infinity) > LAST_SECONDS;
    this.secondsShown = seconds;
    if (left === undefined || seconds === null)
      return this.display?.showClock(this.easel ? `${view.round + 1}/${view.rounds}` : '', false);
    const isUrgent = seconds <= LAST_SECONDS;
    this.display?.showClock(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`, isUrgent);
    if (seconds > 0) this.later('clock', left % 1000 || 1000, () => this.tick());
    if (!isNew || !isUrgent || mover === null) return;
    if (seconds === 0) return this.handIn();
    this.services.sound('sketch.tick');
    if (isFirstUrgent) this.services.announce(this.services.t('spoken.secondsLeft', { count: seconds }));
  }

  private handIn(): void {
    this.easel?.lift();
    const strokes = this.easel?.drawing.strokes ?? [];
    if (strokes.length > 0) this.send({ kind: 'draw', strokes });
  }

  /** A drawing that is not taken stays on the easel. */
  private send(move: SketchMove): void {
    if (this.sending) return;
    const sent = (this.sent = { move, phase: this.frame.view.phase });
    this.easel?.steer(false);
    this.refresh();
    void this.play(move).then(() => {
      if (this.sent === sent) this.sent = null;
      if (this.isOnStage) this.arrange();
    });
  }

  private later(timer: Timer, ms: number, task: () => void): void {
    clearTimeout(this.timers.get(timer));
    this.timers.set(timer, setTimeout(task, ms));
  }
}
