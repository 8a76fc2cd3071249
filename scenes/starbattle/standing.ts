import { otherSeat, turnOf, type Seat } from '../../engine/turns/contract.js';
import { FLEETS, lengthsLeft } from '../../engine/turns/starbattle/fleet.js';
import { isDeploying } from '../../engine/turns/starbattle/index.js';
import { wrecksOf } from '../../engine/turns/starbattle/sector.js';
import type { Words } from '../stage/services.js';
import { shortName } from '../turns/names.js';
import type { Side } from './chart.js';
import type { Frame } from './desk.js';
import { INK, TINTS } from './palette.js';
import type { Chip, Header } from './panels.js';

/** An onlooker has seat 0 on the near side. */
export function seatOn({ seats }: Frame, side: Side): Seat {
  const near = seats[0] ?? 0;
  return side === 'near' ? near : otherSeat(near);
}

/** The sector where things happen next. At the end it is the far one, whose fleet has just been revealed. */
export function sideInPlay(frame: Frame): Side {
  const turn = turnOf(frame.view);
  if (turn === null) return 'far';
  if (isDeploying(frame.view))
    return frame.seats.length === 0 && turn === seatOn(frame, 'far') ? 'far' : 'near';
  return turn === seatOn(frame, 'far') ? 'near' : 'far';
}

const hasPlayer = ({ seats, stepping }: Frame): boolean => seats.length > 0 && !stepping;

function titleOf(frame: Frame, side: Side, t: Words): string {
  return hasPlayer(frame) ? t(`sectors.${side}`) : shortName(frame.names[seatOn(frame, side)]);
}

export function headerOf(frame: Frame, side: Side, lit: boolean, t: Words): Header {
  const { fleet, sectors } = frame.view;
  const afloat = lengthsLeft(fleet, wrecksOf(sectors[seatOn(frame, side)]));
  const lengths = FLEETS[fleet];
  const pips = lengths.map((length, index) => ({
    length,
    intact: index - lengths.indexOf(length) < afloat.filter((other) => other === length).length,
  }));
  const count = `${afloat.length} / ${lengths.length}`;
  const fullCount = t('sectors.intact', { share: count });
  return { title: titleOf(frame, side, t), count, fullCount, pips, tint: TINTS[side], lit };
}

export function chipOf(frame: Frame, t: Words): Chip {
  const { view, feed, seats } = frame;
  const turn = turnOf(view);
  if (turn === null) return { title: t('chip.over'), note: '', colour: INK.text };
  if (isDeploying(view)) return { title: t('chip.deploying'), note: '', colour: INK.muted };
  const misses = feed.filter((event) => event.kind === 'fire' && event.result === 'miss').length;
  const note = t('chip.turn', { number: misses + 1 });
  if (hasPlayer(frame) && seats.includes(turn)) return { title: t('chip.yours'), note, colour: INK.gold };
  const side = turn === seatOn(frame, 'near') ? 'near' : 'far';
  return { title: hasPlayer(frame) ? t('chip.theirs') : titleOf(frame, side, t), note, colour: TINTS[side] };
}
