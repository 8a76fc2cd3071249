import { at, range } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { openFlights, TRIES } from '../../engine/turns/moonrace/rules.js';
import {
  distinctFlights,
  HANGAR,
  isGrounded,
  stepOf,
  type Flight,
} from '../../engine/turns/moonrace/track.js';
import { rectAround, type Point } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import { paintSpark } from '../turns/suggestion.js';
import { DEPTH, type Display } from './display.js';
import { INK, LIVERIES } from './palette.js';
import {
  paintBurst,
  paintDie,
  paintDisc,
  paintGoal,
  paintHalo,
  paintHand,
  paintPointer,
} from './piece-art.js';
import type { Frame } from './types.js';

// The board between two moves: what has just happened, and what can be done, with no word to read.

const ORIGIN = { x: 0, y: 0 };

function markCounts(display: Display, seat: Seat, flight: Flight): void {
  if (flight.from === HANGAR) return;
  for (const [hop, place] of display.layout.path(seat, flight).entries())
    display.markCount(seat, hop + 1, place);
}

/** The last roll, small, above the die, and the squares that it was hopped over. */
function markLastMove(display: Display, { feed, view: { die } }: Frame): void {
  const last = feed.at(-1);
  if (!last) return;
  display.mark({
    ...{
      name: `die/${last.by}/${die}`,
      at: display.layout.offset(0, -2.15),
      radius: 0.6,
      depth: DEPTH.under,
    },
    paint: (pen, radius) =>
      paintDie(pen, rectAround(ORIGIN, radius * 1.55), { livery: at(LIVERIES, last.by), face: die }),
  });
  if (last.kind === 'fly') markCounts(display, last.by, last);
  else display.markNoWay(display.layout.offset(0.75, -2.15));
}

function markTries(display: Display, seat: Seat, misses: number): void {
  for (const index of range(TRIES)) {
    const isLeft = index >= misses;
    display.mark({
      name: `try/${seat}/${isLeft}`,
      at: display.layout.offset(index * 0.48 - 1.2, 1.98),
      radius: 0.22,
      depth: DEPTH.under,
      paint: (pen, radius) => {
        paintDisc(pen, ORIGIN, radius * (isLeft ? 1 : 0.4), INK.outline);
        if (isLeft) paintDisc(pen, ORIGIN, radius * 0.78, at(LIVERIES, seat).main);
      },
    });
  }
}

function markGoal(display: Display, seat: Seat, { to, bumped }: Flight): void {
  const look = bumped
    ? { name: 'bump', radius: 0.85, paint: paintBurst }
    : {
        name: `goal/${seat}`,
        radius: 0.48,
        paint: (pen: Pen, radius: number) => paintGoal(pen, radius, at(LIVERIES, seat)),
      };
  display.mark({ ...look, at: display.layout.step(seat, to), depth: DEPTH.die });
}

/** Lights the rockets that can fly. Returns what should bounce to catch the eye. */
function markChoices(display: Display, { view }: Frame, seat: Seat, pointed: number | null) {
  const { layout } = display;
  const flights = openFlights(view);
  const choices = distinctFlights(flights);
  const counted = choices.length === 1 ? choices : flights.filter(({ rocket }) => rocket === pointed);
  for (const flight of counted) markCounts(display, seat, flight);
  for (const flight of choices) markGoal(display, seat, flight);
  return flights.flatMap((flight) => {
    const id = { seat, rocket: flight.rocket };
    const place = layout.place(id, flight.from);
    const isPointed = flight.rocket === pointed;
    const radius = isPointed ? 1.15 : 0.95;
    display.mark({ name: `halo/${radius}`, at: place, radius, depth: DEPTH.die, paint: paintHalo });
    const rocket = display.rocket(id).setDepth(DEPTH.flying);
    if (!choices.includes(flight)) return [rocket];
    // On the top of the ring there is no room above.
    const side = place.y < layout.offset(0, -4).y ? 1 : -1;
    const beside = { x: place.x, y: place.y + side * layout.unit * 1.05 };
    const pointer = display.mark({
      name: 'pointer',
      at: beside,
      radius: 0.36,
      depth: DEPTH.over,
      paint: paintPointer,
    });
    return [rocket, pointer.setFlipY(side > 0)];
  });
}

function markSuggestion(display: Display, { view, suggestion }: Frame, seat: Seat): void {
  if (!suggestion) return;
  const { layout } = display;
  const corner = ({ x, y }: Point, by: number) => ({ x: x - by * layout.unit, y: y - by * layout.unit });
  const id = suggestion.kind === 'fly' && { seat, rocket: suggestion.rocket };
  display.mark({
    name: 'spark',
    at: id ? corner(layout.place(id, stepOf(view.rockets, id)), 0.4) : corner(layout.centre, 1.2),
    radius: 0.5,
    depth: DEPTH.over,
    paint: (pen, radius) => paintSpark(pen, ORIGIN, radius * 0.72),
  });
}

export interface Attention {
  /** The rocket under the mouse or the cursor, or that a finger has aimed at. */
  readonly pointed: number | null;
  /** What can be pressed bounces. */
  readonly beckons: boolean;
}

export function showStill(display: Display, frame: Frame, { pointed, beckons }: Attention): void {
  const { view, mover } = frame;
  const { status, rockets, due, die, misses } = view;
  display.clear();
  display.showRockets(rockets);
  if (status.kind !== 'playing') return display.showDie({ seat: status.winner ?? 0, pips: null });

  const seat = status.turn;
  const toRoll = due === 'roll';
  display.showDie({ seat, pips: toRoll ? null : die, lit: toRoll && mover !== null });
  if (toRoll) markLastMove(display, frame);
  if (toRoll && isGrounded(rockets, seat)) markTries(display, seat, misses);
  markSuggestion(display, frame, seat);
  if (mover === null) return;
  const hand = { name: 'hand', at: display.layout.offset(0.6, 1.72), radius: 0.85, depth: DEPTH.over };
  const lit = toRoll
    ? [display.mark({ ...hand, paint: paintHand })]
    : markChoices(display, frame, seat, pointed);
  if (beckons) display.bounce(lit);
}
