import { WAIT_DEAF_MS } from '../../engine/arcade/run-loop.js';
import { SHIPS } from '../../engine/arcade/torpedo/sea.js';
import type {
  TorpedoCue,
  TorpedoInput,
  TorpedoState,
  TorpedoTypes,
} from '../../engine/arcade/torpedo/types.js';
import { at } from '../../engine/core/lists.js';
import { ArcadeScene } from '../arcade/arcade-scene.js';
import { clamp, contains } from '../stage/geometry.js';
import { sourceOf, type Control } from '../stage/services.js';
import type { Hold, Target } from '../stage/targets.js';
import { Aftermath } from './aftermath.js';
import { Cards, type Notice, type RoundReport } from './cards.js';
import { DEPTH, Readout, type Easel } from './easel.js';
import { Fireworks } from './fireworks.js';
import { loadFleet, type Fleet } from './fleet.js';
import { Gauges } from './gauges.js';
import { Helm, leverOf, LEVERS, type Lever } from './helm.js';
import { paintHousing, paintPushButton, type PushButton } from './housing.js';
import { Hud, hudCells, LAST_SECONDS, paintHudPlate, secondsLeft } from './hud.js';
import { layOut, type Layout } from './layout.js';
import { LIGHTS, PALETTES, type Light } from './palette.js';
import { glimpse } from './projection.js';
import { SeaView } from './sea-view.js';
import { hitsIn } from './summary.js';

const LENS = 'lens';
const FULL_SCREEN = 'fullScreen';
const BUTTONS = [...LEVERS, 'pause', FULL_SCREEN] as const;
/** The round card lets the last burst be seen first. */
const CARD_MS = { from: 650, fade: 250 };

type ButtonName = (typeof BUTTONS)[number];

interface Display {
  readonly light: Light;
  readonly sea: SeaView;
  readonly fireworks: Fireworks;
  readonly gauges: Gauges;
  readonly hud: Hud;
  readonly cards: Cards;
  readonly buttons: ReadonlyMap<ButtonName, Readout<PushButton>>;
}

const leverNamed = (id: string): Lever | undefined => LEVERS.find((lever) => lever === id);

/** The periscope. */
export class TorpedoScene extends ArcadeScene<TorpedoTypes> {
  protected readonly pauseCode = 'KeyP';
  protected readonly spareAction = 'up';
  protected readonly glides = true;

  private fleet: Fleet = new Map();
  private plan: Layout = layOut({ width: 1, height: 1 });
  private display: Display | undefined;
  private readonly helm = new Helm();
  private aftermath = new Aftermath();
  private grip: { pointerId: number; x: number } | null = null;
  /** The picture's own time, which stands still in a pause. */
  private seconds = 0;
  private shownAt = 0;
  private secondsTold = Infinity;
  /** Rounds played before this run, and in all. Each is later in the day than the last. */
  private rounds = { before: 0, played: 0 };

  override async prepare(): Promise<void> {
    this.fleet = await loadFleet();
  }

  targets(): Target[] {
    const { t } = this.services;
    const { plan, cabinet } = this;
    const cells = hudCells(plan);
    const enabled = cabinet.mode === 'playing';
    const held = (id: Lever | typeof LENS): Target => ({
      id,
      rect: plan[id],
      label: t(`controls.${id}`),
      enabled,
      gesture: 'hold',
      round: id !== LENS,
    });
    const left = t('told.torpedoes', { count: cabinet.state.torpedoesLeft });
    const label = this.pageServices.fullScreenButton()?.label;
    return [
      { id: 'torpedoes', rect: cells.torpedoes, label: left, enabled: false },
      this.scoreTarget(cells.score),
      ...(enabled ? [held(LENS)] : []),
      held('left'),
      held('right'),
      cabinet.canPause
        ? held('fire')
        : { ...this.startTarget('standard', plan.fire, t('controls.start')), round: true },
      { ...this.pauseTarget(plan.pause), round: true },
      ...(label ? [{ id: FULL_SCREEN, rect: plan.fullScreen, label, enabled: true, round: true }] : []),
    ];
  }

  override isMoving(): boolean {
    return super.isMoving() || (this.aftermath.isPlaying && !this.cabinet.paused);
  }

  override update(): void {
    if (this.isOnStage && this.display?.light !== this.light()) this.relayout();
    super.update();
  }

  /** By the cursor or a screen reader, a button is tapped. */
  override onActivate(target: Target): void {
    if (target.id === FULL_SCREEN) return this.pageServices.fullScreenButton()?.onClick();
    if (target.gesture !== 'hold') return super.onActivate(target);
    const lever = leverNamed(target.id);
    if (this.cabinet.paused) return this.cabinet.resume();
    if (lever) this.press(lever, 'cursor');
    this.helm.buttons.release('cursor');
  }

  /** FIRE ends a pause even when the cursor has strayed onto a gauge. */
  override onRefuse(): void {
    if (this.cabinet.paused) this.cabinet.resume();
  }

  protected build(): void {
    const { t } = this.services;
    const { screen, fleet } = this;
    const plan = (this.plan = layOut(screen));
    const light = this.light();
    const palette = PALETTES[light];
    const easel: Easel = {
      pixelRatio: screen.pixelRatio,
      stamp: (name, size, painter) => this.stamp(name, size, painter),
      sheet: (area) => this.sheet(area),
    };
    const housing = this.sheet();
    housing.image.setDepth(DEPTH.housing);
    housing.repaint((pen) => {
      paintHousing(pen, screen, plan, palette);
      paintHudPlate(pen, plan, t);
    });
    const button = (name: ButtonName) =>
      [
        name,
        new Readout<PushButton>(easel, plan[name], (pen, look) => paintPushButton(pen, plan[name], look)),
      ] as const;
    this.display = {
      light,
      sea: new SeaView(easel, plan.lens, palette, fleet),
      fireworks: new Fireworks(easel, plan.lens, palette),
      gauges: new Gauges(easel, plan, (tube) => t(`tube.${tube}`)),
      hud: new Hud(easel, plan, t),
      buttons: new Map(BUTTONS.map(button)),
      cards: new Cards(easel, plan, fleet),
    };
  }

  protected show(): void {
    if (!this.display) return;
    const { sea, fireworks, gauges, hud, cards } = this.display;
    const { previous, state, fraction, waitedMs } = this.cabinet.loop;
    const calm = this.services.reducedMotion();
    this.passTime();
    const seconds = calm ? 0 : this.seconds;
    const seen = this.aftermath.dress(glimpse(previous, state, fraction));
    sea.show(seen, seconds);
    fireworks.showWake(seen.bearing, seen.wake);
    fireworks.showImpact(seen.bearing, this.aftermath.impact, calm);
    const isLoaded = state.torpedoesLeft > 0 && state.clock > 0;
    gauges.show(seen.bearing, state.torpedo ? 'running' : isLoaded ? 'ready' : 'empty', seconds);
    hud.show(state);
    cards.show(this.notice(), this.report(), clamp((waitedMs - CARD_MS.from) / CARD_MS.fade, 0, 1));
    this.showButtons(this.display.buttons);
    this.countDown(state);
  }

  protected readInput({ bearing }: TorpedoState): TorpedoInput {
    return this.helm.read(bearing);
  }

  protected onPlayControl(control: Control): boolean {
    const lever = leverOf(control);
    if (control.phase === 'release') this.helm.buttons.release(sourceOf(control));
    else if (lever) this.press(lever, sourceOf(control));
    return lever !== null;
  }

  protected onPlayHold({ phase, target, point, pointerId }: Hold): void {
    const { helm, cabinet, plan, grip } = this;
    const source = `pointer:${pointerId}`;
    const lever = leverNamed(target.id);
    if (phase === 'up') {
      helm.buttons.release(source);
      if (grip?.pointerId === pointerId) this.grip = null;
    } else if (phase === 'move') {
      // A thumb may rock from one arrow to the other without lifting.
      const arrow = (['left', 'right'] as const).find((name) => contains(plan[name], point));
      if (arrow && lever && lever !== 'fire' && !helm.buttons.isDown(arrow)) this.press(arrow, source);
      if (grip?.pointerId !== pointerId) return;
      helm.drag((point.x - grip.x) / plan.lens.scale, cabinet.state.bearing);
      grip.x = point.x;
    } else if (cabinet.paused) {
      cabinet.resume();
    } else if (lever) {
      this.press(lever, source);
    } else if (cabinet.state.phase === 'bonus') {
      // The round card lies over the lens, and its prompt looks like a button.
      this.press('fire', source);
    } else {
      this.grip = { pointerId, x: point.x };
      helm.grip(cabinet.state.bearing);
    }
  }

  protected onCue(cue: TorpedoCue): void {
    const { t } = this.services;
    const { state, loop, mode } = this.cabinet;
    const left = () => t('told.torpedoes', { count: state.torpedoesLeft });
    if (cue.kind === 'hit' || cue.kind === 'miss') {
      this.passTime();
      this.aftermath.begin(
        cue.kind === 'hit' ? cue.ship : null,
        cue.course,
        state.over ? 0 : loop.msToNextTick,
      );
    }
    switch (cue.kind) {
      case 'launch':
        this.rumble(90, 0.4);
        break;
      case 'hit':
        this.rumble(380, 1);
        this.announce(
          `${t('told.hit', { ship: t(`ships.${cue.ship.kind}`), points: SHIPS[cue.ship.kind].points })} ${left()}`,
        );
        break;
      case 'miss':
        this.announce(`${t('told.miss')} ${left()}`);
        break;
      case 'ship':
        this.announce(
          t(cue.ship.dir > 0 ? 'told.fromLeft' : 'told.fromRight', { ship: t(`ships.${cue.ship.kind}`) }),
        );
        break;
      case 'bonus':
        this.announce(t('told.bonus'));
        break;
      case 'roundOver':
        if (state.over) return;
        this.announce(`${t('card.title')} ${t('card.prompt')}`);
        break;
      case 'over':
        if (mode === 'over') this.rounds.played = this.rounds.before + state.round;
        break;
      case 'round':
        break;
      case 'pass':
      case 'zig':
        return;
    }
    this.playCue(`torpedo.${cue.kind}`);
  }

  protected reset(isNewRun: boolean): void {
    this.helm.clear();
    this.grip = null;
    this.shownAt = performance.now();
    if (!isNewRun) return;
    this.aftermath = new Aftermath();
    this.rounds.before = this.rounds.played;
    if (this.cabinet.isLive && this.cabinet.state.tick === 0) this.playCue('torpedo.round');
  }

  private press(lever: Lever, source: string): void {
    this.helm.buttons.press(lever, source);
    if (lever === 'fire' && this.cabinet.state.torpedo) this.playCue('torpedo.busy');
  }

  private passTime(): void {
    const now = performance.now();
    const elapsed = this.cabinet.paused ? 0 : (now - this.shownAt) * this.cabinet.speed;
    this.shownAt = now;
    this.seconds += elapsed / 1000;
    this.aftermath.pass(elapsed);
  }

  private countDown(state: TorpedoState): void {
    const seconds = secondsLeft(state);
    if (seconds < this.secondsTold && seconds <= LAST_SECONDS && this.cabinet.isRunning) {
      this.playCue('torpedo.tick');
      if (seconds === LAST_SECONDS) this.announce(this.services.t('told.hurry'));
    }
    this.secondsTold = seconds;
  }

  /** The bonus round's light comes while the card is up, so that painting it costs no play. */
  private light(): Light {
    const { state, loop } = this.cabinet;
    const later = state.round === 2 || loop.waitedMs > WAIT_DEAF_MS ? 1 : 0;
    const chosen = LIGHTS.find((light) => light === this.pageServices.preference('light'));
    return chosen ?? at(LIGHTS, (this.rounds.before + later) % LIGHTS.length);
  }

  private notice(): Notice | null {
    const { t } = this.services;
    const { mode, paused } = this.cabinet;
    if (paused)
      return { title: t('paused'), text: t(mode === 'playing' ? 'notice.resume' : 'notice.replay') };
    if (mode !== 'demo') return null;
    const best = this.pageServices.best('standard');
    return {
      title: t('catalog:torpedo.name'),
      text: best > 0 ? t('bestIs', { score: best }) : t('notice.start'),
    };
  }

  private report(): RoundReport | null {
    const { t } = this.services;
    const { state, loop, isLive, paused } = this.cabinet;
    if (state.phase !== 'bonus' || paused) return null;
    const tally = at(state.rounds, 0);
    const prompt = isLive ? 'card.prompt' : 'card.coming';
    return {
      title: t('card.title'),
      text: t('card.text', { hits: hitsIn(tally), fired: tally.fired, score: tally.score }),
      hits: tally.hits,
      prompt: loop.waitedMs >= WAIT_DEAF_MS ? t(prompt) : '',
    };
  }

  /** In a replay the buttons go down as the player's did. */
  private showButtons(buttons: Display['buttons']): void {
    const { mode, paused, canPause, loop } = this.cabinet;
    const { turn, fire } = loop.input;
    const logged = { left: turn < 0, right: turn > 0, fire };
    for (const lever of LEVERS) {
      const pressed = mode === 'watching' ? canPause && logged[lever] : this.helm.buttons.isDown(lever);
      const text = lever === 'fire' ? this.services.t(canPause ? 'buttons.fire' : 'buttons.start') : '';
      buttons.get(lever)?.show({ face: lever, text, pressed });
    }
    const pause = buttons.get('pause');
    pause?.show({ face: paused ? 'play' : 'pause', text: '', pressed: false });
    pause?.image.setAlpha(canPause ? 1 : 0.4);
    const face = this.pageServices.fullScreenButton()?.icon;
    if (face) buttons.get(FULL_SCREEN)?.show({ face, text: '', pressed: false });
  }
}
