import { at, range } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { cardsOn } from '../../engine/turns/durak/bout.js';
import { without } from '../../engine/turns/durak/cards.js';
import { centreOf, inset, rectAround, type Point, type Rect } from '../stage/geometry.js';
import { ICONS } from '../stage/icons.js';
import { font } from '../stage/fonts.js';
import { paintText, setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import { joined, panelSprite, type Arrangement, type Pose, type Sprite } from '../stage/sprites.js';
import { CHALK, DARK_INK, GOLD } from './card-art.js';
import { awaitedSeats, roleName, roleOf, type Role } from './roles.js';
import type { Setting } from './types.js';

export const SWORD = 'M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4';
const SHIELD = 'M12 3l8 3v6c0 5-4 8-8 9.5C8 20 4 17 4 12V6z';
const FOOLS_CAP = 'M5 19h14l2-11-6 4-3-8-3 8-6-4zM3 6h.01M12 2.5h.01M21 6h.01';

/** Each role differs by its sign as well as its colour. The signs are strokes in a box of 24. */
const BADGES: Record<Role, { sign: string; colour: string }> = {
  attacks: { sign: SWORD, colour: '#c8371d' },
  throws: { sign: ICONS.plus, colour: '#8a4a2a' },
  defends: { sign: SHIELD, colour: '#0b7a66' },
  takes: { sign: ICONS.download, colour: '#7a3fb8' },
  done: { sign: ICONS.check, colour: '#4a5470' },
  out: { sign: ICONS.star, colour: '#2c7a34' },
  durak: { sign: FOOLS_CAP, colour: '#b0205c' },
};

/** The shares of a seat's height that its name and its role take. Its cards lie between them. */
const [NAME_SHARE, ROLE_SHARE] = [0.28, 0.27];

/** How far a name may shrink before it is cut instead. */
const SMALLEST_NAME = 0.8;

function cutToFit(pen: Pen, name: string, size: number, width: number): string {
  const letters = [...name];
  const cuts = letters.map((_, cut) => (cut ? `${letters.slice(0, -cut).join('').trimEnd()}…` : name));
  pen.font = font(size, 600);
  return cuts.find((text) => pen.measureText(text).width <= width) ?? '…';
}

export function seatRect({ frame: { view, seats }, zones }: Setting, seat: Seat): Rect {
  const players = zones.seats.length;
  return at(zones.seats, (seat - (view.viewer ?? seats[0] ?? 0) + players) % players);
}

/** At the left of a seat: beside the viewer's name and role, and beside another's cards. */
export function faceSquare(setting: Setting, seat: Seat): Rect {
  const rect = seatRect(setting, seat);
  const size = rect.height * (seat === setting.frame.view.viewer ? 0.8 : 0.4);
  return rectAround({ x: rect.x + 3 * setting.zones.scale + size / 2, y: centreOf(rect).y }, size);
}

function besideFace(setting: Setting, seat: Seat): Rect {
  const [rect, face] = [seatRect(setting, seat), faceSquare(setting, seat)];
  const x = face.x + face.width * 1.1;
  return { ...rect, x, width: rect.x + rect.width - x };
}

/** The middle of a seat's fan of cards. */
export function fanPose(setting: Setting, seat: Seat): Pose {
  const rect = besideFace(setting, seat);
  return { ...centreOf(rect), unit: Math.round(rect.height * 0.28), turns: 0 };
}

function paintPanel(pen: Pen, rect: Rect, isAwaited: boolean, scale: number): void {
  traceRounded(pen, rect, 9 * scale);
  if (isAwaited) setShadow(pen, GOLD, 9 * scale);
  pen.fillStyle = isAwaited ? GOLD : 'rgba(6,10,28,.5)';
  pen.fill();
  pen.shadowColor = 'transparent';
}

function paintBadge(pen: Pen, rect: Rect, role: Role, text: string): void {
  const { sign, colour } = BADGES[role];
  const { x, y } = centreOf(rect);
  const signSize = Math.min(rect.height * 0.72, rect.width * 0.2);
  const size = Math.min(rect.height * 0.64, rect.width * 0.19);
  traceRounded(pen, rect, rect.height * 0.36);
  pen.fillStyle = colour;
  pen.fill();
  pen.font = font(size, 600);
  const maxWidth = Math.min(pen.measureText(text).width, rect.width - signSize * 1.55);
  const left = x - (maxWidth + signSize * 1.15) / 2;
  paintText(
    pen,
    text,
    { x: left + signSize * 1.15, y },
    { size, weight: 600, colour: '#fff', align: 'left', maxWidth },
  );
  pen.translate(left, y - signSize / 2);
  pen.scale(signSize / 24, signSize / 24);
  pen.strokeStyle = '#fff';
  pen.lineWidth = 2.6;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(sign));
}

/** A number on a disc. */
export function countSprite(key: string, count: number, centre: Point, radius: number): Sprite {
  const rect = inset({ ...centre, width: 0, height: 0 }, -radius);
  return panelSprite(key, `${count}/${radius}`, rect, (pen) => {
    traceCircle(pen, centre, radius);
    pen.fillStyle = DARK_INK;
    pen.fill();
    pen.strokeStyle = CHALK;
    pen.lineWidth = radius * 0.1;
    pen.stroke();
    paintText(pen, String(count), centre, { size: radius * 1.25, weight: 700, colour: CHALK });
  });
}

/** Cards that all saw a seat pick up keep their keys, so they slide there from the table. */
function fanOf(setting: Setting, seat: Seat): Sprite[] {
  const { frame, deck, zones, table } = setting;
  const shown = at(frame.view.shown, seat);
  const count = at(frame.view.handCounts, seat);
  const keys = [
    ...range(count - shown.length).map((index) => `back/${seat}/${index}`),
    ...without(shown, cardsOn(table)),
  ];
  const centre = fanPose(setting, seat);
  const radius = centre.unit * 0.52;
  const spread = Math.max(0, besideFace(setting, seat).width - centre.unit * 1.5 - radius);
  const step = Math.min(centre.unit * 0.5, spread / Math.max(1, keys.length - 1));
  const xOf = (index: number) => centre.x - radius / 2 + (index - (keys.length - 1) / 2) * step;
  const backs = keys.map((key, index) => ({
    ...deck.back(key, { ...centre, x: xOf(index) }),
    from: zones.stock,
  }));
  const disc = { x: xOf(keys.length - 1) + radius, y: centre.y };
  return count === 0 ? [] : [...backs, countSprite(`count/${seat}`, count, disc, radius)];
}

function arrangeSeat(setting: Setting, seat: Seat): Arrangement {
  const { frame, zones, t } = setting;
  const { view, undealt } = frame;
  const isOwn = seat === view.viewer;
  const rect = seatRect(setting, seat);
  const name = at(frame.names, seat);
  const [role, text] = undealt ? [] : [roleOf(view, seat), roleName(view, seat, t)];
  const isAwaited = !undealt && awaitedSeats(view).includes(seat);
  const inner = inset(isOwn ? besideFace(setting, seat) : rect, 2.5 * zones.scale);
  const [nameHeight, roleHeight] = isOwn ? [0.42, 0.48] : [NAME_SHARE, ROLE_SHARE];
  const badge = {
    ...inner,
    y: inner.y + inner.height - rect.height * roleHeight,
    height: rect.height * roleHeight,
  };
  const paint = (pen: Pen) => {
    paintPanel(pen, rect, isAwaited, zones.scale);
    const style = {
      size: 13.5 * zones.scale,
      weight: 600,
      colour: isAwaited ? DARK_INK : CHALK,
      maxWidth: inner.width,
    };
    const centre = { x: centreOf(inner).x, y: rect.y + rect.height * nameHeight * 0.55 };
    paintText(pen, cutToFit(pen, name, style.size * SMALLEST_NAME, inner.width), centre, style);
    if (role && text) paintBadge(pen, badge, role, text);
  };
  const label = [
    `${name}: ${t('cards', { count: at(view.handCounts, seat) })}`,
    ...(text ? [text] : []),
    ...(isAwaited ? [t('spoken.awaited')] : []),
  ].join(', ');
  return {
    sprites: [
      panelSprite(`seat/${seat}`, `${name}/${text}/${isAwaited}`, rect, paint),
      ...(isOwn ? [] : fanOf(setting, seat)),
    ],
    targets: [{ id: `seat:${seat}`, rect, label, enabled: false }],
  };
}

/** Each seat's name, role and, but for the viewer's, the backs of its cards. It is gold while the game waits for it. */
export const arrangeSeats = (setting: Setting): Arrangement =>
  joined(...setting.frame.names.map((_, seat) => arrangeSeat(setting, seat)));
