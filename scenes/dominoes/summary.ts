import { at } from '../../engine/core/lists.js';
import { otherSeat, type Seat } from '../../engine/turns/contract.js';
import { isLoneBlank, tileName } from '../../engine/turns/dominoes/tiles.js';
import type { FinishedHand } from '../../engine/turns/dominoes/types.js';
import { paintButton } from '../stage/buttons.js';
import { centreOf, inset, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceRounded, type Pen } from '../stage/painting.js';
import { INK_ON_GOLD } from './boneyard.js';
import { arrangeLine, farPose } from './in-play.js';
import { layLine } from './layout.js';
import { faceSprite, panelSprite } from './sprites.js';
import { GOLD } from './tile-art.js';
import { joined, nearSeat, type Arrangement, type Setting } from './types.js';
import { between, bottomOf, rowOfTiles } from './zones.js';

export const PLAY_ON = 'play-on';

const CREAM = '#f6f1dc';
const MIST = '#b9cfc2';
const RED = '#ff8f78';

// In units of the zones' scale.
const PADDING = 12;
const HEADER = 52;
const BLOCK = 74;
const SIDE_BY_SIDE_WIDTH = 440;

export interface Summing {
  readonly result: FinishedHand;
  /** Whether the table is waiting for the player to go on. */
  readonly waiting: boolean;
  readonly goat: CanvasImageSource | undefined;
}

/** One seat's part of the card: a heading, the tiles it was left with, and its meter. */
interface Block {
  readonly seat: Seat;
  readonly rect: Rect;
  readonly tiles: Rect;
}

function measure({ frame, zones: { inner, scale } }: Setting) {
  const abreast = inner.width >= SIDE_BY_SIDE_WIDTH * scale;
  const width = Math.min(inner.width, 720 * scale);
  const height = (2 * PADDING + HEADER + (abreast ? 1 : 2) * BLOCK) * scale;
  const card = { x: centreOf(inner).x - width / 2, y: bottomOf(inner) - height, width, height };
  const body = inset(card, PADDING * scale);
  const near = nearSeat(frame.view);
  const blockWidth = abreast ? body.width / 2 - PADDING * scale : body.width;
  const blocks = [otherSeat(near), near].map((seat, index): Block => {
    const x = abreast ? body.x + index * (body.width - blockWidth) : body.x;
    const y = body.y + (HEADER + (abreast ? 0 : index * BLOCK)) * scale;
    const rect = { x, y, width: blockWidth, height: BLOCK * scale };
    const tiles = { x: x + blockWidth / 2, y: y + 6 * scale, width: blockWidth / 2, height: 48 * scale };
    return { seat, rect, tiles };
  });
  const button = { x: body.x + body.width - 116 * scale, y: body.y, width: 116 * scale, height: 44 * scale };
  return { card, body, blocks, button };
}

function headings({ frame: { names, view }, t }: Setting, { hand, fish, winner, points }: FinishedHand) {
  const title = t(fish ? 'summary.fish' : 'summary.out', { hand });
  if (winner === null) return { title, verdict: t('summary.tie') };
  const loser = otherSeat(winner);
  const key = loser === view.viewer ? 'summary.youCollect' : 'summary.collects';
  return { title, verdict: t(key, { name: names[loser], count: points }) };
}

function pipsText({ t }: Setting, { shown, pips }: FinishedHand, seat: Seat): string {
  if (shown[seat].length === 0) return t('summary.wentOut');
  return t(isLoneBlank(shown[seat]) ? 'summary.loneBlank' : 'summary.pips', { count: pips[seat] });
}

function paintBlock(pen: Pen, setting: Setting, { result, goat }: Summing, { seat, rect }: Block): void {
  const { frame, zones, t } = setting;
  const { scale } = zones;
  const { target } = frame.view;
  const total = result.totals[seat];
  const added = result.winner === otherSeat(seat) ? result.points : 0;
  const text = { align: 'left', maxWidth: rect.width / 2 - 8 * scale } as const;
  const down = (units: number) => ({ x: rect.x, y: rect.y + units * scale });
  paintText(pen, frame.names[seat], down(20), { ...text, size: 17 * scale, weight: 600, colour: CREAM });
  const colour = added > 0 ? RED : MIST;
  paintText(pen, pipsText(setting, result, seat), down(42), { ...text, size: 14 * scale, colour });

  const bar = { ...down(61), width: rect.width - 100 * scale, height: 8 * scale };
  const fillTo = (points: number, fill: string) => {
    traceRounded(pen, { ...bar, width: bar.width * Math.min(1, points / target) }, bar.height / 2);
    pen.fillStyle = fill;
    pen.fill();
  };
  fillTo(target, 'rgba(255,255,255,.14)');
  fillTo(total, added > 0 ? RED : CREAM);
  fillTo(total - added, CREAM);
  const { y } = centreOf(bar);
  const score = { size: 14 * scale, colour: CREAM, align: 'right', maxWidth: 72 * scale } as const;
  paintText(pen, t('summary.total', { total, target }), { x: rect.x + rect.width, y }, score);
  pen.globalAlpha = total >= target ? 1 : 0.6;
  if (goat) pen.drawImage(goat, bar.x + bar.width + 3 * scale, y - 11 * scale, 22 * scale, 22 * scale);
  pen.globalAlpha = 1;
}

function paintCard(pen: Pen, card: Rect, scale: number): void {
  pen.save();
  traceRounded(pen, card, 14 * scale);
  setShadow(pen, 'rgba(0,0,0,.45)', 14 * scale, 3 * scale);
  pen.fillStyle = '#0c261d';
  pen.fill();
  pen.restore();
  pen.strokeStyle = 'rgba(255,214,107,.5)';
  pen.lineWidth = scale;
  pen.stroke();
}

/** A finished hand: the line as it ended, over a card with both hands turned up and the score. */
export function arrangeSummary(setting: Setting, summing: Summing): Arrangement {
  const { frame, zones, t } = setting;
  const { inner, scale, track } = zones;
  const { result, waiting } = summing;
  const { card, body, blocks, button } = measure(setting);
  const { title, verdict } = headings(setting, result);
  const action = t(frame.view.status.kind === 'playing' ? 'action.playOn' : 'action.finish');

  const paint = (pen: Pen) => {
    paintCard(pen, card, scale);
    const text = { align: 'left', maxWidth: body.width - (waiting ? button.width + 8 * scale : 0) } as const;
    const down = (units: number) => ({ x: body.x, y: body.y + units * scale });
    paintText(pen, title, down(11), { ...text, size: 21 * scale, weight: 700, colour: GOLD });
    paintText(pen, verdict, down(36), { ...text, size: 15 * scale, colour: CREAM });
    for (const block of blocks) paintBlock(pen, setting, summing, block);
    const colours = { face: GOLD, ink: INK_ON_GOLD, edge: GOLD };
    if (waiting) paintButton(pen, { rect: button, enabled: true, text: action }, colours);
  };

  const hands = blocks.map(({ seat, rect, tiles: strip }): Arrangement => {
    const tiles = result.shown[seat];
    const poses = rowOfTiles(strip, tiles.length, 'shrink');
    const shift = poses.map(({ x, unit }) => strip.x + strip.width - x - unit / 2).at(-1) ?? 0;
    const label = [
      `${frame.names[seat]}: ${pipsText(setting, result, seat)}`,
      ...tiles.map(tileName),
      t('meter', { count: result.totals[seat], target: frame.view.target }),
    ].join(', ');
    return {
      sprites: tiles.map((tile, index) => {
        const pose = at(poses, index);
        return { ...faceSprite(result.hand, tile, { ...pose, x: pose.x + shift }), from: farPose(zones) };
      }),
      targets: [{ id: `shown:${seat}`, rect, label, enabled: false }],
    };
  });

  const heading = { x: body.x, y: body.y, width: body.width - button.width, height: button.height };
  const targets = [
    { id: 'summary', rect: heading, label: `${title} ${verdict}`, enabled: false },
    ...(waiting ? [{ id: PLAY_ON, rect: button, label: action, enabled: true }] : []),
  ];
  const { lastLine } = frame.view;
  const layout = layLine(lastLine, between(inner, inner.y, card.y - 6 * scale), track);
  const look = JSON.stringify([result.hand, waiting, frame.names]);
  return joined(
    { sprites: [panelSprite('summary', look, card, paint)], targets },
    arrangeLine(setting, result.hand, lastLine, layout),
    ...hands,
  );
}
