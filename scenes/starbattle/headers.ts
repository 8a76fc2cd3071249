import { turnOf } from '../../engine/turns/contract.js';
import { otherSide, type Side } from '../../engine/turns/two-seats.js';
import { FLEETS, lengthsLeft } from '../../engine/turns/starbattle/fleet.js';
import { isDeploying } from '../../engine/turns/starbattle/index.js';
import { wrecksOf } from '../../engine/turns/starbattle/sector.js';
import type { Words } from '../stage/services.js';
import { shortName } from '../turns/names.js';
import type { Chart } from './chart.js';
import type { Frame } from './desk.js';
import { INK, TINTS } from './palette.js';
import type { Chip, Header } from './panels.js';

/** An onlooker has seat 0 on the near chart. */
export function seatOn({ seats }: Frame, chart: Chart): Side {
  const near = seats[0] ?? 0;
  return chart === 'near' ? near : otherSide(near);
}

/** The sector where things happen next. At the end it is the far one, whose fleet has just been revealed. */
export function chartInPlay(frame: Frame): Chart {
  const turn = turnOf(frame.view);
  if (turn === null) return 'far';
  if (isDeploying(frame.view))
    return frame.seats.length === 0 && turn === seatOn(frame, 'far') ? 'far' : 'near';
  return turn === seatOn(frame, 'far') ? 'near' : 'far';
}

const hasPlayer = ({ seats, stepping }: Frame): boolean => seats.length > 0 && !stepping;

function titleOf(frame: Frame, chart: Chart, t: Words): string {
  return hasPlayer(frame) ? t(`sectors.${chart}`) : shortName(frame.names[seatOn(frame, chart)]);
}

export function headerOf(frame: Frame, chart: Chart, lit: boolean, t: Words): Header {
  const { fleet, sectors } = frame.view;
  const afloat = lengthsLeft(fleet, wrecksOf(sectors[seatOn(frame, chart)]));
  const lengths = FLEETS[fleet];
  const pips = lengths.map((length, index) => ({
    length,
    intact: index - lengths.indexOf(length) < afloat.filter((other) => other === length).length,
  }));
  const count = `${afloat.length} / ${lengths.length}`;
  const fullCount = t('sectors.intact', { share: count });
  return { title: titleOf(frame, chart, t), count, fullCount, pips, tint: TINTS[chart], lit };
}

export function chipOf(frame: Frame, t: Words): Chip {
  const { view, feed, seats } = frame;
  const turn = turnOf(view);
  if (turn === null) return { title: t('chip.over'), note: '', colour: INK.text };
  if (isDeploying(view)) return { title: t('chip.deploying'), note: '', colour: INK.muted };
  const misses = feed.filter((event) => event.kind === 'fire' && event.result === 'miss').length;
  const note = t('chip.turn', { number: misses + 1 });
  if (hasPlayer(frame) && seats.includes(turn)) return { title: t('chip.yours'), note, colour: INK.gold };
  const chart = turn === seatOn(frame, 'near') ? 'near' : 'far';
  return {
    title: hasPlayer(frame) ? t('chip.theirs') : titleOf(frame, chart, t),
    note,
    colour: TINTS[chart],
  };
}
