import Phaser from 'phaser';
import { Buttons } from '../../engine/arcade/buttons.js';
import { RAILS, type Rail, type SputnikCue, type SputnikTypes } from '../../engine/arcade/sputnik/types.js';
import { ArcadeScene } from '../arcade/arcade-scene.js';
import type { Rect } from '../stage/geometry.js';
import { traceRounded, type Pen } from '../stage/painting.js';
import { sourceOf, type Control } from '../stage/services.js';
import type { Hold, Target } from '../stage/targets.js';
import { paintLamp, paintRedButton, paintSmallButton, redBounds } from './controls.js';
import { SCORE } from './digits.js';
import { inksOf, litBounds, loadPictures, paintGlass, paintLit, type Pictures } from './glass.js';
import { layOut, onCanvas, quarterOf, SMALL_BUTTONS, type Layout } from './layout.js';
import { isBlinking, litSegments, type Moment } from './picture.js';
import { LCD } from './segments.js';
import { paintShell } from './shell.js';
import { RAIL_BY_CODE, RAIL_KEYS, steer, VARIANT_BY_CODE } from './steering.js';

const BLINK_MS = 400;
/** Liquid crystal is slow to clear. */
const FADE_MS = 70;
const SOUND = 'sound';

type Image = Phaser.GameObjects.Image;

const railOf = ({ id }: Target): Rail | undefined => RAILS.find((rail) => id.endsWith(`-${rail}`));

/** The handheld. Everything is painted once, and a frame only switches pictures on and off. */
export class SputnikScene extends ArcadeScene<SputnikTypes> {
  protected readonly pauseCode = 'Space';
  protected readonly spareAction = 'confirm';
  protected readonly glides = false;

  private pictures: Pictures = new Map();
  private handheld: Layout = layOut({ width: 1, height: 1 });
  private readonly segments = new Map<string, Image>();
  /** The other look of each control: pressed, or lit. */
  private readonly switches = new Map<string, Image>();
  private lit = new Set<string>();
  private readonly held = new Buttons<`${Rail}`>();
  private net: Rail = 0;
  private blinkTimer: ReturnType<typeof setTimeout> | undefined;

  override async prepare(): Promise<void> {
    this.pictures = await loadPictures();
  }

  override leave(): void {
    clearTimeout(this.blinkTimer);
    super.leave();
  }

  targets(): Target[] {
    const { t } = this.services;
    const { small, red, glass } = this.handheld;
    const place = (area: Rect) => onCanvas(this.handheld, area);
    const enabled = this.cabinet.mode === 'playing' || this.cabinet.mode === 'demo';
    const pad = (name: string, rail: Rail, area: Rect): Target => ({
      id: `${name}-${rail}`,
      rect: place(area),
      label: t(`rails.${rail}`),
      enabled,
      gesture: 'hold',
    });
    return [
      this.scoreTarget(place(this.onGlass(SCORE.area))),
      ...RAILS.map((rail) => pad('quarter', rail, quarterOf(glass, rail))),
      ...red.map(({ rail, reach }) => pad('rail', rail, reach)),
      ...this.cabinet.game.variants.map((variant) =>
        this.startTarget(variant, place(small[variant]), t(`catalog:sputnik.variants.${variant}`)),
      ),
      this.pauseTarget(place(small.pause)),
      {
        id: SOUND,
        rect: place(small.sound),
        label: t('sound'),
        enabled: true,
        once: true,
        selected: this.pageServices.soundIsOn(),
      },
    ];
  }

  override onControl(control: Control): boolean {
    const { phase, action, code, ctrl } = control;
    // With Num Lock off, the number pad is arrows.
    if (phase !== 'press' || ctrl || action !== null) return super.onControl(control);
    const [variant, rail] = [VARIANT_BY_CODE[code ?? ''], RAIL_BY_CODE[code ?? '']];
    if (variant !== undefined) this.pageServices.start(variant);
    else if (rail !== undefined && !this.cabinet.isLive) this.reachFor(rail);
    return variant !== undefined || super.onControl(control);
  }

  override onActivate(target: Target): void {
    const rail = railOf(target);
    if (target.id === SOUND) this.pageServices.toggleSound();
    else if (rail === undefined) super.onActivate(target);
    else this.reachFor(rail);
  }

  protected build(): void {
    const { t } = this.services;
    const handheld = (this.handheld = layOut(this.screen));
    const { glass, red, small } = handheld;
    const inks = inksOf(this.pictures, t);
    const keyAt = (rail: Rail) => (this.screen.touch ? null : RAIL_KEYS[rail]);
    const controls: { id: string; area: Rect; paint: (pen: Pen, on: boolean) => void }[] = [
      ...red.map((button) => ({
        id: `${button.rail}`,
        area: redBounds(button),
        paint: (pen: Pen, on: boolean) => paintRedButton(pen, button, on, on ? null : keyAt(button.rail)),
      })),
      ...SMALL_BUTTONS.map((id) => ({
        id,
        area: small[id],
        paint: (pen: Pen, on: boolean) => paintSmallButton(pen, small[id], on ? '' : t(`shell.${id}`), on),
      })),
      {
        id: SOUND,
        area: small.sound,
        paint: (pen, on) => paintLamp(pen, small.sound, on ? '' : t('shell.sound'), on),
      },
    ];
    this.sheet().repaint((pen) => {
      this.useHandheldUnits(pen);
      paintShell(pen, handheld, t);
      for (const control of controls) control.paint(pen, false);
      traceRounded(pen, glass, 7);
      pen.clip();
      this.useGlassUnits(pen);
      paintGlass(pen, this.pictures, inks);
    });
    for (const { id, area, paint } of controls)
      this.switches.set(
        id,
        this.overlay(area, (pen) => paint(pen, true)),
      );
    for (const ink of inks) {
      const image = this.overlay(this.onGlass(litBounds(ink)), (pen) => {
        this.useGlassUnits(pen);
        paintLit(pen, ink);
      });
      this.segments.set(ink.id, image.setBlendMode(Phaser.BlendModes.MULTIPLY));
    }
    this.lit.clear();
  }

  protected show(): void {
    const { cabinet, pageServices } = this;
    const moment = this.moment();
    const lit = litSegments(moment);
    for (const id of lit) this.segments.get(id)?.setVisible(true).setAlpha(1);
    this.fadeOut([...this.lit].filter((id) => !lit.has(id)));
    this.lit = lit;

    const isOn = (id: string): boolean => {
      if (id === SOUND) return pageServices.soundIsOn();
      if (id === 'pause') return cabinet.paused;
      const rail = RAILS.find((each) => `${each}` === id);
      return rail === undefined
        ? cabinet.mode === 'playing' && id === cabinet.state.variant
        : this.held.isDown(`${rail}`);
    };
    for (const [id, image] of this.switches) image.setVisible(isOn(id));

    clearTimeout(this.blinkTimer);
    if (isBlinking(moment) && !this.services.reducedMotion()) {
      this.blinkTimer = setTimeout(() => this.refresh(), BLINK_MS - (performance.now() % BLINK_MS) + 1);
    }
  }

  protected readInput(): Rail {
    return this.net;
  }

  protected onPlayControl(control: Control): boolean {
    if (control.phase === 'release') {
      this.held.release(sourceOf(control));
      return steer(this.net, control) !== null;
    }
    const rail = steer(this.net, control);
    if (rail === null) return false;
    this.net = rail;
    this.held.press(`${rail}`, sourceOf(control));
    return true;
  }

  protected onPlayHold({ phase, target, pointerId }: Hold): void {
    const rail = railOf(target);
    if (phase === 'up') this.held.release(`pointer:${pointerId}`);
    if (phase !== 'down' || rail === undefined) return;
    this.reachFor(rail);
    this.held.press(`${rail}`, `pointer:${pointerId}`);
  }

  protected onCue(cue: SputnikCue): void {
    const { t } = this.services;
    const { caught, halves, sputniks } = this.cabinet.state;
    switch (cue.kind) {
      case 'launch':
        // A tick has one blip, and the oldest sputnik has the first claim on it.
        if (sputniks.length === 1) this.playCue(`sputnik.rail${cue.rail}`);
        return this.announce(t(`rails.${cue.rail}`));
      case 'step':
        return this.playCue(`sputnik.rail${cue.rail}`);
      case 'catch':
        this.rumble(35, 0.25);
        return this.playCue('sputnik.catch');
      case 'crash':
        this.rumble(260, 0.9);
        this.announce(
          t('told.crash', {
            aliens: Math.min(3, halves / 2).toLocaleString(this.services.language),
            score: caught,
          }),
        );
        return this.playCue('sputnik.crash');
      case 'alien':
        return this.playCue(`sputnik.alien${cue.step}`);
      case 'bonus':
        this.announce(t('told.pardon'));
        return this.playCue('sputnik.bonus');
      case 'belka':
        return this.cabinet.state.belka.out ? this.playCue('sputnik.belka') : undefined;
      case 'over':
        return this.playCue('sputnik.over');
    }
  }

  protected reset(isNewRun: boolean): void {
    this.held.clear();
    if (!isNewRun) return;
    const { state, isLive } = this.cabinet;
    this.net = state.net;
    if (isLive && state.tick === 0) this.playCue('sputnik.start');
  }

  /** A red button is the first thing that anyone presses, so it also starts a game and ends a pause. */
  private reachFor(rail: Rail): void {
    if (this.cabinet.mode === 'demo') this.pageServices.start('A');
    this.cabinet.resume();
    this.net = rail;
    this.refresh();
  }

  private moment(): Moment {
    const { mode, paused, state, loop } = this.cabinet;
    const isDemo = mode === 'demo';
    const bests = (isDemo ? this.cabinet.game.variants : [state.variant]).map((variant) =>
      this.pageServices.best(variant),
    );
    return {
      state,
      net: mode === 'playing' ? this.net : state.net,
      caughtOn: state.caught > loop.previous.caught ? state.net : null,
      best: Math.max(...bests),
      note: paused ? 'pause' : isDemo ? 'demo' : null,
      blinkOn: state.over || this.services.reducedMotion() || performance.now() % (2 * BLINK_MS) < BLINK_MS,
    };
  }

  private fadeOut(ids: readonly string[]): void {
    if (ids.length === 0) return;
    const step = (progress: number) => {
      for (const id of ids)
        if (!this.lit.has(id))
          this.segments
            .get(id)
            ?.setAlpha(0.45 * (1 - progress))
            .setVisible(progress < 1);
    };
    for (const id of ids) this.lit.delete(id);
    this.animate({ duration: FADE_MS, ease: 'Linear', step });
  }

  /** A hidden picture over part of the handheld, painted in the handheld's units. */
  private overlay(area: Rect, paint: (pen: Pen) => void): Image {
    const sheet = this.sheet(onCanvas(this.handheld, area));
    sheet.repaint((pen) => {
      this.useHandheldUnits(pen);
      paint(pen);
    });
    return sheet.image.setVisible(false);
  }

  private useHandheldUnits(pen: Pen): void {
    const { scale, corner } = this.handheld;
    pen.transform(scale, 0, 0, scale, corner.x, corner.y);
  }

  private useGlassUnits(pen: Pen): void {
    const { x, y, width } = this.handheld.glass;
    pen.transform(width / LCD.width, 0, 0, width / LCD.width, x, y);
  }

  /** From the glass's units to the handheld's. */
  private onGlass({ x, y, width, height }: Rect): Rect {
    const { glass } = this.handheld;
    const scale = glass.width / LCD.width;
    return { x: glass.x + x * scale, y: glass.y + y * scale, width: width * scale, height: height * scale };
  }
}
