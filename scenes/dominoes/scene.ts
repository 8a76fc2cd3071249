import goatUrl from '../../assets/art/dominoes/goat.svg';
import { ENDS } from '../../engine/turns/dominoes/line.js';
import { isOpening } from '../../engine/turns/dominoes/rules.js';
import { sameTile, type Tile } from '../../engine/turns/dominoes/tiles.js';
import type { DominoesMove, Play } from '../../engine/turns/dominoes/types.js';
import { paintFelt } from '../stage/felt.js';
import { distance, type Point } from '../stage/geometry.js';
import { loadPicture } from '../stage/painting.js';
import type { Control } from '../stage/services.js';
import { Sprites, type Arrangement } from '../stage/sprites.js';
import { FINGER, type Drag, type Means, type Target } from '../stage/targets.js';
import { BoardScene } from '../turns/board-scene.js';
import { arrangeInPlay, endId, layoutInPlay, playsOf, tileId, type Grip } from './in-play.js';
import { withSuggestion } from './suggestion.js';
import { arrangeSummary, PLAY_ON } from './summary.js';
import { instruction } from './telling.js';
import type { Dominoes, Frame, Setting } from './types.js';
import { zonesFor } from './zones.js';

const CLOTH = { day: { lit: '#2f8f62', shaded: '#17603f' }, night: { lit: '#1f6b50', shaded: '#0b3327' } };

/** A hand has ended and the player has not moved since, so a page that opens now sums it up. */
function isBetweenHands({ view, feed, seats, stepping }: Frame): boolean {
  const ended = feed.findLastIndex((event) => 'hand' in event);
  const playedOn =
    seats.length === 0 || feed.slice(ended + 1).some(({ by }) => stepping === true || seats.includes(by));
  return view.status.kind === 'playing' && ended >= 0 && !playedOn;
}

export class DominoesScene extends BoardScene<Dominoes> {
  private zones = zonesFor({ width: 320, height: 320 }, 1, 2);
  private sprites: Sprites | undefined;
  private listed: readonly Target[] = [];
  private goat: HTMLImageElement | undefined;
  private grip: Grip | null = null;
  /** The target under the cursor. */
  private cursor: string | null = null;
  /** A move is on its way to the table, and its tile stays where the player left it. */
  private sending = false;
  /** A hand has ended, and the player has not yet played on. */
  private waiting = false;

  override async prepare(): Promise<void> {
    this.goat = await loadPicture(goatUrl);
  }

  targets(): readonly Target[] {
    return this.listed;
  }

  protected layout(): void {
    const { screen } = this;
    const opening = !this.sprites;
    this.zones = zonesFor(screen, screen.uiScale, this.frame.view.totals.length);
    const felt = this.sheet();
    const { rim, line } = this.zones;
    felt.repaint((pen) => paintFelt(pen, screen, { ...CLOTH, rim, middle: line }, screen.dark));
    felt.image.setDepth(-1);
    this.sprites = new Sprites({
      pixelRatio: screen.pixelRatio,
      stamp: (name, size, painter) => this.stamp(name, size, painter),
      animate: (motion) => this.animate(motion),
    });
    if (opening && isBetweenHands(this.frame)) this.wait(true);
    this.arrange(false);
  }

  protected advance(previous: Frame): void {
    const { view, feed, seats, mover } = this.frame;
    const moved = feed.length !== previous.feed.length;
    if (moved || mover === null) this.grip = this.sending && !moved ? this.grip : null;
    // The stream can show a move before the host's answer to it comes, and the next tap must count.
    if (moved) this.sending = false;

    // The other player's lead does not take the summary away, but the player's own move elsewhere does.
    const playedOn =
      seats.length === 0 || feed.slice(previous.feed.length).some(({ by }) => seats.includes(by));
    const stopped = view.status.kind === 'finished' && view.status.reason !== 'target';
    if (this.frame.stepping && moved) this.wait(isBetweenHands(this.frame));
    else if (view.history.length > previous.view.history.length) this.wait(true);
    else if ((moved && playedOn) || stopped) this.wait(false);

    this.arrange();
    if (moved || mover !== previous.mover) this.guideCursor();
  }

  override onActivate(target: Target, means: Means): void {
    const { grip } = this;
    const tile = this.tileAt(target);
    if (this.sending) return;
    if (tile) this.pickUp(tile, target, means);
    else if (target.id === PLAY_ON) this.playOn();
    else if (target.id === 'draw' || target.id === 'pass') this.send({ kind: target.id });
    else if (grip) this.send(playsOf(this.frame, grip.tile).find(({ end }) => endId(end) === target.id));
  }

  override onRefuse(target: Target): void {
    const reason = this.whyNot(target);
    this.setGrip(null);
    if (reason) this.services.notify(reason);
  }

  override onBackdrop(): void {
    this.setGrip(null);
  }

  override onPoint(target: Target | null, means: Means): void {
    if (means === 'cursor') this.cursor = target?.id ?? null;
    if (this.grip && this.grip.kind !== 'pointed') return;
    // The board has the focus on a touch screen too, where a tile that lifted by itself would puzzle.
    const unseen = means === 'cursor' && !document.activeElement?.matches(':focus-visible');
    const tile = target?.enabled && !unseen ? this.tileAt(target) : undefined;
    this.setGrip(tile ? { tile, kind: 'pointed' } : null);
  }

  override onDrag({ phase, target, point, means }: Drag): void {
    const tile = this.tileAt(target);
    if (this.sending) return;
    if (!tile || phase === 'cancel' || playsOf(this.frame, tile).length === 0) return this.setGrip(null);
    // Above a finger, so that the tile and the end it nears stay in sight.
    const held = { x: point.x, y: point.y - (means === 'touch' ? target.rect.height * 0.55 : 0) };
    this.setGrip({ tile, kind: 'dragged', point: held });
    if (phase !== 'drop') return;
    const handTop = Math.min(...this.listed.filter((other) => this.tileAt(other)).map(({ rect }) => rect.y));
    if (point.y < handTop) this.send(this.playNearest(tile, held));
    else this.setGrip(null);
  }

  override onControl({ phase, action }: Control): boolean {
    const { grip } = this;
    if (grip?.kind !== 'chosen' || phase === 'release') return false;
    const onAnEnd = ENDS.some((end) => endId(end) === this.cursor);
    const other = playsOf(this.frame, grip.tile).find(({ end }) => endId(end) !== this.cursor);
    const topOf = (id: string | null) => this.listed.find((target) => target.id === id)?.rect.y ?? 0;
    const isBelowBoth =
      action === 'down' && onAnEnd && other && topOf(endId(other.end)) <= topOf(this.cursor);
    if (action === 'back' || (isBelowBoth && phase === 'press')) {
      this.setGrip(null);
      this.moveCursor(tileId(grip.tile));
      return true;
    }
    // The line snakes, so its other end can lie in any direction.
    if (!onAnEnd || !other || !['left', 'right', 'up', 'down'].includes(action ?? '')) return false;
    if (phase === 'press') this.moveCursor(endId(other.end));
    return true;
  }

  private get setting(): Setting {
    return { frame: this.frame, zones: this.zones, t: this.services.t };
  }

  private arrangement(): Arrangement {
    const { status, history } = this.frame.view;
    const { waiting, goat } = this;
    const result = history.at(-1);
    const over = status.kind === 'finished' && status.reason === 'target';
    return result && (waiting || over)
      ? arrangeSummary(this.setting, { result, waiting: waiting && this.frame.seats.length > 0, goat })
      : withSuggestion(this.setting, arrangeInPlay(this.setting, this.grip));
  }

  private arrange(moving = true): void {
    const { sprites, targets } = this.arrangement();
    this.listed = targets;
    this.sprites?.show(sprites, moving);
    this.forgetUnusedStamps();
    this.changed();
  }

  private setGrip(grip: Grip | null): void {
    if (this.sending || (!grip && !this.grip)) return;
    this.grip = grip;
    this.arrange();
  }

  private wait(waiting: boolean): void {
    this.waiting = waiting;
    const hand = this.frame.view.history.length;
    this.holdTable(waiting ? this.services.t('summary.out', { hand }) : null);
  }

  private playOn(): void {
    if (this.frame.view.status.kind === 'playing') this.services.sound('dominoes.shuffle');
    this.wait(false);
    this.arrange();
    this.guideCursor();
  }

  /** Puts the cursor on something that can be done, unless it is there already. */
  private guideCursor(): void {
    const enabled = this.listed.filter((target) => target.enabled);
    const wanted = enabled.find(({ id }) => id === this.cursor) ?? enabled[0];
    if (wanted?.id === this.cursor) this.onPoint(wanted, 'cursor');
    else if (wanted) this.moveCursor(wanted.id);
  }

  private tileAt({ id }: Target): Tile | undefined {
    return this.frame.view.tiles.find((tile) => tileId(tile) === id);
  }

  private pickUp(tile: Tile, { rect }: Target, means: Means): void {
    const [first, second] = playsOf(this.frame, tile);
    if (!first) return;
    const again = this.grip?.kind === 'chosen' && sameTile(this.grip.tile, tile);
    // In a crowded hand a finger may land on the wrong tile, so there the first tap only picks it up.
    const unsure = means === 'touch' && rect.width < FINGER && this.frame.legalMoves.length > 1;
    if (!second && (again || !unsure)) return this.send(first);
    this.setGrip(again ? null : { tile, kind: 'chosen' });
    if (again) return;
    this.services.sound('dominoes.lift');
    this.services.announce(this.services.t('instruction.chooseEnd'));
    this.moveCursor(endId(first.end));
  }

  private playNearest(tile: Tile, point: Point): Play | undefined {
    const { slots } = layoutInPlay(this.setting);
    const away = ({ end }: Play) => distance(slots[end], point);
    return playsOf(this.frame, tile).sort((a, b) => away(a) - away(b))[0];
  }

  private send(move: DominoesMove | undefined): void {
    if (!move) return;
    this.sending = true;
    void this.play(move).then((taken) => {
      this.sending = false;
      if (!taken) this.setGrip(null);
    });
  }

  private whyNot(target: Target): string | null {
    const { frame } = this;
    const { t } = this.services;
    const tile = this.tileAt(target);
    if (frame.mover === null || this.waiting)
      return tile && frame.view.status.kind === 'playing' && !frame.stepping ? t('wait') : null;
    if (target.id === 'boneyard') return t('refusals.must-play');
    if (!tile) return null;
    const forced = isOpening(frame.view) || frame.legalMoves.some(({ kind }) => kind !== 'play');
    return forced ? instruction(frame, t) : t('refusals.no-match');
  }
}
