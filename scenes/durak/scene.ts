import { suitOf, type Card } from '../../engine/turns/durak/cards.js';
import type { CardMove, DurakMove, Pair } from '../../engine/turns/durak/types.js';
import { paintFelt } from '../stage/felt.js';
import { centreOf, distance, type Point } from '../stage/geometry.js';
import type { Control } from '../stage/services.js';
import { joined, Sprites } from '../stage/sprites.js';
import { FINGER, type Drag, type Means, type Target } from '../stage/targets.js';
import { BoardScene } from '../turns/board-scene.js';
import { Deck } from './card-art.js';
import { arrangeButton, arrangeHand } from './hand.js';
import { arrangeMiddle } from './middle.js';
import { arrangeSeats, faceSquare } from './seats.js';
import { withSuggestion } from './suggestion.js';
import { whyNot } from './telling.js';
import { cardId, movesWith, placeOf, spokenMove, type Durak, type Frame, type Grip } from './types.js';
import { zonesFor, type Zones } from './zones.js';

const CLOTH = { day: { lit: '#35609f', shaded: '#1a2f5e' }, night: { lit: '#22406f', shaded: '#0c1733' } };
/** A card that ends a bout lies this long before the table is cleared. Play does not wait for it. */
const LAST_CARD_MS = 750;
const SAYING_KEYS: Readonly<Record<string, string>> = { take: 'KeyT', done: 'KeyD' };

export class DurakScene extends BoardScene<Durak> {
  private deck: Deck | undefined;
  private sprites: Sprites | undefined;
  private listed: readonly Target[] = [];
  private grip: Grip | null = null;
  /** A move is on its way to the table, and its card stays where the player left it. */
  private sending = false;
  /** Runs while the bout that has just ended is still shown. */
  private clearTimer: number | undefined;

  override async prepare(): Promise<void> {
    this.deck = await Deck.load(this.services.t);
  }

  targets(): readonly Target[] {
    return this.listed;
  }

  protected layout(): void {
    const { screen } = this;
    const { rim, middle } = this.zones;
    const felt = this.sheet();
    felt.repaint((pen) => paintFelt(pen, screen, { ...CLOTH, rim, middle }, screen.dark));
    felt.image.setDepth(-1);
    this.sprites = new Sprites({
      pixelRatio: screen.pixelRatio,
      stamp: (name, size, painter) => this.stamp(name, size, painter),
      animate: (motion) => this.animate(motion),
    });
    this.arrange(false);
  }

  protected advance(previous: Frame): void {
    const { feed, seats, mover } = this.frame;
    const moved = feed.length !== previous.feed.length;
    // The stream can show a move before the host's answer to it comes, and the next tap must count.
    if (feed.slice(previous.feed.length).some(({ by }) => seats.includes(by))) this.sending = false;
    // Another seat's move leaves a card in the player's fingers, for as long as it can be played.
    if (!this.sending && movesWith(this.frame, this.grip?.card).length === 0) this.grip = null;
    if (moved) this.stopShowingLastBout();
    if (moved && this.justPlayed(previous) && this.endedByCard)
      this.clearTimer = window.setTimeout(() => this.clearTable(), LAST_CARD_MS);
    this.arrange();
    if (moved || mover !== previous.mover) this.guideCursor();
  }

  override onActivate(target: Target, means: Means): void {
    if (this.sending) return;
    const card = this.cardAt(target);
    const move = card
      ? this.pickUp(card, target, means)
      : (movesWith(this.frame, this.grip?.card).find((play) => placeOf(play) === target.id) ??
        this.frame.legalMoves.find(({ kind }) => kind === target.id));
    this.send(move);
  }

  override onRefuse(target: Target): void {
    const { view, mover, stepping } = this.frame;
    const { t } = this.services;
    const card = this.cardAt(target);
    this.setGrip(null);
    if (!card || stepping || this.sending || view.status.kind === 'finished') return;
    this.services.notify(mover === null ? t('wait') : whyNot(view, card, t));
  }

  override onBackdrop(): void {
    this.setGrip(null);
  }

  override onPoint(target: Target | null, means: Means): void {
    if (this.grip && this.grip.kind !== 'pointed') return;
    const card =
      target?.enabled && (means !== 'cursor' || this.services.cursorShows())
        ? this.cardAt(target)
        : undefined;
    this.setGrip(card ? { card, kind: 'pointed' } : null);
  }

  override onDrag({ phase, target, point, means }: Drag): void {
    const card = this.cardAt(target);
    if (this.sending) return;
    if (!card || phase === 'cancel' || movesWith(this.frame, card).length === 0) return this.setGrip(null);
    const { cardWidth, hand } = this.zones;
    // Above a finger, so that the card stays in sight.
    const held = { x: point.x, y: point.y - (means === 'touch' ? cardWidth * 0.6 : 0) };
    this.setGrip({ card, kind: 'dragged', point: held });
    if (phase !== 'drop') return;
    if (point.y < hand.y) this.send(this.moveNearest(card, held));
    else this.setGrip(null);
  }

  override onControl({ phase, action, code, ctrl }: Control): boolean {
    const { grip } = this;
    const spoken = spokenMove(this.frame);
    if (phase !== 'press' || ctrl) return false;
    if (spoken && (action === 'alt' || code === SAYING_KEYS[spoken.kind])) {
      this.send(spoken);
      return true;
    }
    if (grip?.kind !== 'chosen') return false;
    if (action === 'back' || action === 'down') {
      this.setGrip(null);
      this.moveCursor(cardId(grip.card));
      return true;
    }
    if (action !== 'left' && action !== 'right' && action !== 'up') return false;
    const places = movesWith(this.frame, grip.card).map(placeOf);
    const step = action === 'left' ? places.length - 1 : 1;
    const next = places[(places.indexOf(this.underCursor?.id ?? '') + step) % places.length];
    if (next) this.moveCursor(next);
    return true;
  }

  private get zones(): Zones {
    const { viewer, hand, handCounts } = this.frame.view;
    return zonesFor(this.screen, handCounts.length, viewer === null ? null : hand.length);
  }

  /** The last move laid a card and ended a bout with it, so no view has that card on the table. */
  private get endedByCard(): boolean {
    const last = this.frame.feed.at(-1);
    return last?.ended !== undefined && 'card' in last;
  }

  private get table(): readonly Pair[] {
    const { view, feed, stepping } = this.frame;
    const showsLast = this.endedByCard && (this.clearTimer !== undefined || stepping === true);
    return (showsLast ? feed.at(-1)?.ended?.table : undefined) ?? view.bout.table;
  }

  private arrange(moving = true): void {
    const { frame, zones, table, grip } = this;
    // The trumps are not known until the invitation is accepted, which may be while this board is open.
    const deck = this.deck?.withTrumps(suitOf(frame.view.trump));
    if (!deck) return;
    const setting = { frame, zones, deck, table, grip, t: this.services.t };
    const parts = [arrangeSeats, arrangeMiddle, arrangeButton, arrangeHand].map((arrange) =>
      arrange(setting),
    );
    const { sprites, targets } = withSuggestion(setting, joined(...parts));
    this.listed = targets;
    this.placeFaces(frame.names.map((_, seat) => faceSquare(setting, seat)));
    this.sprites?.show(sprites, moving);
    this.forgetUnusedStamps();
    this.changed();
  }

  private stopShowingLastBout(): void {
    clearTimeout(this.clearTimer);
    this.clearTimer = undefined;
  }

  private clearTable(): void {
    this.stopShowingLastBout();
    if (this.isOnStage) this.arrange();
  }

  private setGrip(grip: Grip | null): void {
    if (this.sending || (!grip && !this.grip)) return;
    if (grip && grip.kind !== 'pointed') this.stopShowingLastBout();
    this.grip = grip;
    this.arrange();
  }

  /** Puts the cursor on something that can be done, a card if there is one, unless it is on a playable card already. */
  private guideCursor(): void {
    const enabled = this.listed.filter((target) => target.enabled);
    const cards = enabled.filter((target) => this.cardAt(target));
    const wanted = cards.find(({ id }) => id === this.underCursor?.id) ?? cards[0] ?? enabled[0];
    if (wanted && this.grip?.kind !== 'chosen') this.moveCursor(wanted.id);
  }

  private cardAt({ id }: Target): Card | undefined {
    return this.frame.view.hand.find((card) => cardId(card) === id);
  }

  /** The card's move, if it has just one and the tap was sure. Otherwise the card is lifted, or put back. */
  private pickUp(card: Card, { rect }: Target, means: Means): CardMove | undefined {
    const [first, second] = movesWith(this.frame, card);
    if (!first) return undefined;
    const again = this.grip?.kind === 'chosen' && this.grip.card === card;
    // In a crowded hand a finger may land on the wrong card.
    const unsure = means === 'touch' && rect.width < FINGER;
    if (!second && (again || !unsure)) return first;
    this.setGrip(again ? null : { card, kind: 'chosen' });
    if (again) return undefined;
    this.services.sound('durak.lift');
    this.services.announce(this.services.t('instruction.choosePlace'));
    this.moveCursor(placeOf(first));
    return undefined;
  }

  private moveNearest(card: Card, point: Point): CardMove | undefined {
    const away = (move: CardMove) => {
      const place = this.listed.find(({ id }) => id === placeOf(move));
      return place ? distance(centreOf(place.rect), point) : Infinity;
    };
    return movesWith(this.frame, card).sort((a, b) => away(a) - away(b))[0];
  }

  private send(move: DurakMove | undefined): void {
    if (!move || this.sending) return;
    this.sending = true;
    void this.play(move).then((taken) => {
      this.sending = false;
      if (!taken) this.setGrip(null);
    });
  }
}
