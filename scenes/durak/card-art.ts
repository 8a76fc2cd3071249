import backUrl from '../../assets/art/durak/back.svg';
import jackUrl from '../../assets/art/durak/jack.svg';
import kingUrl from '../../assets/art/durak/king.svg';
import queenUrl from '../../assets/art/durak/queen.svg';
import { range } from '../../engine/core/lists.js';
import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../engine/turns/durak/cards.js';
import { inset, rectAround, type Point } from '../stage/geometry.js';
import { loadPicture, paintText, setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { Words } from '../stage/services.js';
import type { Pose, Sprite } from '../stage/sprites.js';
import { rectOf, TALL } from './zones.js';

export const GOLD = '#ffd25e';
export const CHALK = '#f4f1e6';
export const DARK_INK = '#1b1d2e';

/** Each suit's outline in a box of 100 about the origin, its ink, and the sky behind its cosmonauts. */
const SUIT_ART: Record<Suit, { outline: string; ink: string; sky: string }> = {
  S: {
    outline:
      'M0-50C14-26 46-12 46 12C46 34 18 40 5 24Q7 42 18 50H-18Q-7 42-5 24C-18 40-46 34-46 12C-46-12-14-26 0-50z',
    ink: DARK_INK,
    sky: '#2a3566',
  },
  H: {
    outline: 'M0 48C-14 26-48 6-48-20C-48-50-10-54 0-24C10-54 48-50 48-20C48 6 14 26 0 48z',
    ink: '#c81e32',
    sky: '#b81f38',
  },
  C: {
    outline: 'M-13-7A23 23 0 1 1 13-7A23 23 0 1 1 5 22Q7 42 18 50H-18Q-7 42-5 22A23 23 0 1 1-13-7z',
    ink: DARK_INK,
    sky: '#17605f',
  },
  D: { outline: 'M0-52Q17-22 40 0Q17 22 0 52Q-17 22-40 0Q-17-22 0-52z', ink: '#c81e32', sky: '#d9631e' },
};

// A face is drawn 100 wide, from its top left corner.
const FACE = { x: 0, y: 0, width: 100, height: 100 * TALL };
const CORNER = 9;
const STAR = 'M0-1Q.2-.2 1 0Q.2.2 0 1Q-.2.2-1 0Q-.2-.2 0-1z';

/** Where the pips lie from top to bottom: those in the two columns, and those between them. */
const PIPS: Partial<Record<Rank, { sides: number; between: readonly number[] }>> = {
  6: { sides: 3, between: [] },
  7: { sides: 3, between: [1 / 4] },
  8: { sides: 3, between: [1 / 4, 3 / 4] },
  9: { sides: 4, between: [1 / 2] },
  10: { sides: 4, between: [1 / 6, 5 / 6] },
};

export type Mood = 'plain' | 'dimmed' | 'lit';

function fillShape(pen: Pen, outline: string, { x, y }: Point, scale: number, colour: string): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.fillStyle = colour;
  pen.fill(new Path2D(outline));
  pen.restore();
}

export const paintSuit = (pen: Pen, suit: Suit, centre: Point, size: number): void =>
  fillShape(pen, SUIT_ART[suit].outline, centre, size / 100, SUIT_ART[suit].ink);

function paintPips(pen: Pen, suit: Suit, { sides, between }: NonNullable<(typeof PIPS)[Rank]>): void {
  const pip = (x: number, down: number) => paintSuit(pen, suit, { x, y: 24 + down * 94 }, 19);
  for (const row of range(sides)) for (const x of [52, 84]) pip(x, row / (sides - 1));
  for (const down of between) pip(68, down);
}

/** The suit as a planet, with a satellite in orbit. */
function paintAce(pen: Pen, suit: Suit): void {
  const centre = { x: 57, y: 92 };
  const orbit = (from: number, to: number) => {
    pen.beginPath();
    pen.ellipse(centre.x, centre.y, 39, 12, -0.5, from, to);
    pen.strokeStyle = '#d19a1c';
    pen.lineWidth = 3;
    pen.stroke();
  };
  orbit(Math.PI, 2 * Math.PI);
  paintSuit(pen, suit, centre, 56);
  orbit(0, Math.PI);
  traceCircle(pen, { x: 90, y: 73 }, 5);
  pen.fillStyle = '#d19a1c';
  pen.fill();
  fillShape(pen, STAR, { x: 76, y: 30 }, 9, '#d19a1c');
  fillShape(pen, STAR, { x: 58, y: 44 }, 5, '#d19a1c');
}

function paintCourt(pen: Pen, suit: Suit, portrait: HTMLImageElement): void {
  pen.save();
  traceRounded(pen, inset(FACE, 4), CORNER - 3);
  pen.clip();
  pen.fillStyle = SUIT_ART[suit].sky;
  pen.fill(new Path2D('M43 0H100V140H0V84Q43 84 43 48z'));
  for (const [x, y, size] of [
    [55, 15, 5],
    [86, 13, 3.5],
    [90, 38, 3],
    [11, 98, 3.5],
  ] as const)
    fillShape(pen, STAR, { x, y }, size, '#ffe9a8');
  pen.drawImage(portrait, 20, 20, 87, 116);
  pen.restore();
}

/** The blank card with its shadow, or with a glow. */
function paintBlank(pen: Pen, colour: string, isLit: boolean): void {
  traceRounded(pen, FACE, CORNER);
  setShadow(pen, isLit ? GOLD : 'rgba(0,0,0,.5)', isLit ? 16 : 7, isLit ? 0 : 2);
  pen.fillStyle = colour;
  pen.fill();
  pen.shadowColor = 'transparent';
  pen.strokeStyle = isLit ? '#f0a810' : 'rgba(60,50,30,.45)';
  pen.lineWidth = isLit ? 5 : 1.2;
  pen.stroke();
}

function cardSprite(key: string, look: string, pose: Pose, paint: (pen: Pen) => void): Sprite {
  const { unit, turns } = pose;
  const size = turns === 0 ? inset(rectOf(pose), -unit * 0.2) : rectAround(pose, unit * 2);
  return {
    ...{ key, pose, size },
    imageKey: `${look}/${turns}/${unit}`,
    paint: (pen) => {
      pen.translate(size.width / 2, size.height / 2);
      pen.rotate((turns * Math.PI) / 2);
      pen.scale(unit / FACE.width, unit / FACE.width);
      pen.translate(-FACE.width / 2, -FACE.height / 2);
      paint(pen);
    },
  };
}

/** The outline of a card that could be laid here, with a sign in it. */
export const outlineSprite = (key: string, pose: Pose, sign: string, isLit: boolean): Sprite =>
  cardSprite(key, `outline/${sign}/${isLit}`, pose, (pen) => {
    traceRounded(pen, FACE, CORNER);
    pen.fillStyle = isLit ? 'rgba(255,210,94,.3)' : 'rgba(0,0,0,.14)';
    pen.fill();
    pen.strokeStyle = isLit ? GOLD : 'rgba(255,255,255,.5)';
    pen.lineWidth = isLit ? 5 : 3;
    pen.lineCap = pen.lineJoin = 'round';
    pen.setLineDash([10, 10]);
    pen.stroke();
    pen.setLineDash([]);
    pen.translate(20, 40);
    pen.scale(2.5, 2.5);
    pen.lineWidth = 2.2;
    pen.stroke(new Path2D(sign));
  });

/** Paints the cards of one game. A card's sprite has the card as its key, face up or down, so it slides wherever it goes. */
export class Deck {
  private constructor(
    private readonly portraits: Partial<Record<Rank, HTMLImageElement>>,
    private readonly backPicture: HTMLImageElement,
    private readonly t: Words,
    private readonly trumps?: Suit,
  ) {}

  static async load(t: Words): Promise<Deck> {
    const [J, Q, K, back] = await Promise.all([
      loadPicture(jackUrl),
      loadPicture(queenUrl),
      loadPicture(kingUrl),
      loadPicture(backUrl),
    ]);
    return new Deck({ J, Q, K }, back, t);
  }

  withTrumps(trumps: Suit): Deck {
    return new Deck(this.portraits, this.backPicture, this.t, trumps);
  }

  face(card: Card, pose: Pose, mood: Mood = 'plain'): Sprite {
    return cardSprite(card, `${card}/${mood}`, pose, (pen) => this.paintFace(pen, card, mood));
  }

  back(key: string, pose: Pose): Sprite {
    return cardSprite(key, 'back', pose, (pen) => {
      paintBlank(pen, '#fffdf6', false);
      pen.drawImage(this.backPicture, 0, 0, FACE.width, FACE.height);
    });
  }

  private paintFace(pen: Pen, card: Card, mood: Mood): void {
    const [rank, suit] = [rankOf(card), suitOf(card)];
    const [portrait, pips] = [this.portraits[rank], PIPS[rank]];
    const isTrump = suit === this.trumps;
    paintBlank(pen, isTrump ? '#fff0bf' : '#fffdf6', mood === 'lit');
    if (portrait) paintCourt(pen, suit, portrait);
    else if (pips) paintPips(pen, suit, pips);
    else paintAce(pen, suit);
    const style = { size: 38, weight: 700, colour: SUIT_ART[suit].ink, maxWidth: 36 };
    paintText(pen, pips ? rank : this.t(`index.${rank}`), { x: 22, y: 21 }, style);
    paintSuit(pen, suit, { x: 22, y: 53 }, 28);
    if (isTrump) fillShape(pen, STAR, { x: 13, y: 76 }, 8, '#b97a00');
    if (mood !== 'dimmed') return;
    traceRounded(pen, FACE, CORNER);
    pen.fillStyle = 'rgba(24,36,72,.18)';
    pen.fill();
  }
}
