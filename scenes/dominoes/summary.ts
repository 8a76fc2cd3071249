import { at } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { penaltiesOf } from '../../engine/turns/dominoes/scoring.js';
import { isLoneBlank, tileName } from '../../engine/turns/dominoes/tiles.js';
import type { FinishedHand } from '../../engine/turns/dominoes/types.js';
import { paintButton } from '../stage/buttons.js';
import { centreOf, inset, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceRounded, type Pen } from '../stage/painting.js';
import { panelSprite, joined, type Arrangement } from '../stage/sprites.js';
import { shortName } from '../turns/names.js';
import { INK_ON_GOLD } from './boneyard.js';
import { handPose } from './hidden-hands.js';
import { arrangeLine } from './in-play.js';
import { layFinishedLine } from './layout.js';
import { faceSprite } from './sprites.js';
import { GOLD } from './tile-art.js';
import { teamName, teamsAround, type Setting } from './types.js';
import { between, bottomOf, rowOfTiles } from './zones.js';

export const PLAY_ON = 'play-on';

const CREAM = '#f6f1dc';
const MIST = '#b9cfc2';
const RED = '#ff8f78';

/** As a share of its height. A name that would need narrower ones is cut short. */
const NARROWEST_LETTER = 0.5;

// In units of the zones' scale.
const PADDING = 12;
const HEADER = 52;
const ROW = { roomy: 54, tight: 36 };
const METER = 20;
const LEAST_BLOCK_WIDTH = { roomy: 220, tight: 150 };
/** On a lower table the card gives way to the line. */
const LOW_TABLE = 400;

export interface Summing {
  readonly result: FinishedHand;
  /** Whether the table is waiting for the player to go on. */
  readonly waiting: boolean;
  readonly goat: CanvasImageSource | undefined;
}

/** One seat's name and pips, and the tiles that it was left with. */
interface Row {
  readonly seat: Seat;
  readonly rect: Rect;
  readonly tiles: Rect;
}

/** One team's part of the card: a row for each of its seats, and its meter. */
interface Block {
  readonly rows: readonly Row[];
  readonly rect: Rect;
}

function measure({ frame: { view }, zones: { inner, scale } }: Setting) {
  const [own = [], ...others] = teamsAround(view);
  const teams = [...others, own];
  const isLow = inner.height < LOW_TABLE * scale;
  const abreast = inner.width >= teams.length * LEAST_BLOCK_WIDTH[isLow ? 'tight' : 'roomy'] * scale;
  const isRoomy = !isLow && (view.totals.length === 2 || (abreast && own.length === 1));
  const rowHeight = (isRoomy ? ROW.roomy : ROW.tight) * scale;
  const blockHeight = own.length * rowHeight + METER * scale;
  const width = Math.min(inner.width, teams.length * 360 * scale);
  const height = (2 * PADDING + HEADER) * scale + (abreast ? 1 : teams.length) * blockHeight;
  const card = { x: centreOf(inner).x - width / 2, y: bottomOf(inner) - height, width, height };
  const body = inset(card, PADDING * scale);
  const pitch = (body.width + 2 * PADDING * scale) / teams.length;
  const blockWidth = abreast ? pitch - 2 * PADDING * scale : body.width;
  const blocks = teams.map((team, index): Block => {
    const x = body.x + (abreast ? index * pitch : 0);
    const top = body.y + HEADER * scale + (abreast ? 0 : index * blockHeight);
    const rows = team.map((seat, place) => {
      const rect = { x, y: top + place * rowHeight, width: blockWidth, height: rowHeight };
      const tiles = {
        x: x + blockWidth / 2,
        y: rect.y + rowHeight / 9,
        width: blockWidth / 2,
        height: (rowHeight * 8) / 9,
      };
      return { seat, rect, tiles };
    });
    return { rows, rect: { x, y: top, width: blockWidth, height: blockHeight } };
  });
  const button = { x: body.x + body.width - 116 * scale, y: body.y, width: 116 * scale, height: 44 * scale };
  return { card, body, blocks, button };
}

function verdictOf({ frame: { names, view }, t }: Setting, result: FinishedHand): string {
  const { winner, points } = result;
  if (winner === null) return t('summary.tie');
  const penalties = penaltiesOf(result);
  const [losers = [], more] = teamsAround(view).filter(([seat = 0]) => at(penalties, seat) > 0);
  if (more)
    return t(winner === view.viewer ? 'summary.youTake' : 'summary.takes', { name: at(names, winner) });
  const isOwn = losers.some((seat) => seat === view.viewer);
  const key = isOwn ? 'youCollect' : losers.length > 1 ? 'pairCollects' : 'collects';
  return t(`summary.${key}`, { name: teamName(names, losers, t), count: points });
}

function pipsText({ t }: Setting, { shown, pips }: FinishedHand, seat: Seat): string {
  const tiles = at(shown, seat);
  if (tiles.length === 0) return t('summary.wentOut');
  return t(isLoneBlank(tiles) ? 'summary.loneBlank' : 'summary.pips', { count: at(pips, seat) });
}

function paintRow(pen: Pen, setting: Setting, result: FinishedHand, { seat, rect }: Row): void {
  const { scale } = setting.zones;
  const text = { align: 'left', maxWidth: rect.width / 2 - 8 * scale } as const;
  const down = (share: number) => ({ x: rect.x, y: rect.y + share * rect.height });
  const size = Math.min(17 * scale, rect.height * 0.42);
  const name = shortName(
    at(setting.frame.names, seat),
    Math.round(text.maxWidth / (size * NARROWEST_LETTER)),
  );
  paintText(pen, name, down(0.35), { ...text, size, weight: 600, colour: CREAM });
  const colour = at(penaltiesOf(result), seat) > 0 ? RED : MIST;
  paintText(pen, pipsText(setting, result, seat), down(0.78), { ...text, size: size * 0.83, colour });
}

function paintBlock(pen: Pen, setting: Setting, { result, goat }: Summing, { rows, rect }: Block): void {
  const { frame, zones, t } = setting;
  const { scale } = zones;
  const { target } = frame.view;
  const { seat } = at(rows, 0);
  const [total, added] = [at(result.totals, seat), at(penaltiesOf(result), seat)];
  for (const row of rows) paintRow(pen, setting, result, row);

  const bar = {
    x: rect.x,
    y: bottomOf(rect) - 13 * scale,
    width: rect.width - 100 * scale,
    height: 8 * scale,
  };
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

/** A finished hand: the line as it ended, over a card with every hand turned up and the score. */
export function arrangeSummary(setting: Setting, summing: Summing): Arrangement {
  const { frame, zones, t } = setting;
  const { inner, scale, track } = zones;
  const { result, waiting } = summing;
  const { card, body, blocks, button } = measure(setting);
  const title = t(result.fish ? 'summary.fish' : 'summary.out', { hand: result.hand });
  const verdict = verdictOf(setting, result);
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

  const hands = blocks
    .flatMap(({ rows }) => rows)
    .map(({ seat, rect, tiles: strip }): Arrangement => {
      const tiles = at(result.shown, seat);
      const poses = rowOfTiles(strip, tiles.length, 'shrink');
      const shift = poses.map(({ x, unit }) => strip.x + strip.width - x - unit / 2).at(-1) ?? 0;
      const label = [
        `${frame.names[seat]}: ${pipsText(setting, result, seat)}`,
        ...tiles.map(tileName),
        t('meter', { count: at(result.totals, seat), target: frame.view.target }),
      ].join(', ');
      return {
        sprites: tiles.map((tile, index) => {
          const pose = at(poses, index);
          return {
            ...faceSprite(result.hand, tile, { ...pose, x: pose.x + shift }),
            from: handPose(setting, seat),
          };
        }),
        targets: [{ id: `shown:${seat}`, rect, label, enabled: false }],
      };
    });

  const heading = { x: body.x, y: body.y, width: body.width - button.width, height: button.height };
  const targets = [
    { id: 'summary', rect: heading, label: `${title} ${verdict}`, enabled: false },
    ...(waiting ? [{ id: PLAY_ON, rect: button, label: action, enabled: true, once: true }] : []),
  ];
  const { lastLine } = frame.view;
  const layout = layFinishedLine(lastLine, between(inner, inner.y, card.y - 6 * scale), track);
  const imageKey = JSON.stringify([result.hand, waiting, frame.names]);
  return joined(
    { sprites: [panelSprite('summary', imageKey, card, paint)], targets },
    arrangeLine(setting, result.hand, lastLine, layout),
    ...hands,
  );
}
