import { at } from '../../../engine/core/lists.js';
import { centreOf, distance, type Point, type Rect } from '../../../scenes/stage/geometry.js';
import type { BoardOverlay } from '../../shell/table-screen/board-overlay.js';
import type { Warning } from './coach.js';
import { markedBy } from './wording.js';

/** In pixels. On a fine grid the sign is larger than its cell's share. */
const LEAST_SIGN = 15;

/** A warning triangle, one unit wide, around the origin. */
export const DangerSign = ({ transform }: { transform?: string }) => (
  <g class="danger-sign" transform={transform}>
    <path d="M0-.46.5.4h-1z" />
    <path d="M0-.16v.24M0 .25v.001" />
  </g>
);

function Ring({ area, kind }: { area: Rect; kind: 'victim' | 'attacker' }) {
  const { x, y } = centreOf(area);
  const circle = { cx: x, cy: y, r: area.width * 0.47, pathLength: 20 };
  const width = Math.max(2, area.width * 0.06);
  return (
    <g class="danger-ring" data-kind={kind}>
      <circle {...circle} stroke-width={width * 1.8} />
      <circle {...circle} stroke-width={width} />
    </g>
  );
}

function Danger({ area }: { area: Rect }) {
  const size = Math.max(LEAST_SIGN, area.width * 0.42);
  const [x, y] = [area.x + area.width * 0.78, area.y + area.height * 0.2];
  return (
    <>
      <Ring area={area} kind="victim" />
      <DangerSign transform={`translate(${x} ${y}) scale(${size})`} />
    </>
  );
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** From the edge of the piece that would move, through each of its stops. */
function Arrow({ areas }: { areas: readonly Rect[] }) {
  const cell = at(areas, 0).width;
  const stops = areas.map(centreOf);
  const [last, before] = [at(stops, stops.length - 1), at(stops, stops.length - 2)];
  const [tip, neck] = [towards(last, before, cell * 0.15), towards(last, before, cell * 0.4)];
  const [dx, dy] = [tip.x - neck.x, tip.y - neck.y];
  const line = (points: readonly Point[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const shaft = line([towards(at(stops, 0), at(stops, 1), cell * 0.45), ...stops.slice(1, -1), tip]);
  const head = line([{ x: neck.x + dy, y: neck.y - dx }, tip, { x: neck.x - dy, y: neck.y + dx }]);
  return (
    <g class="danger-arrow">
      <path d={shaft + head} stroke-width={cell * 0.19} />
      <path d={shaft + head} stroke-width={cell * 0.11} />
    </g>
  );
}

interface ThreatMarksProps {
  readonly board: BoardOverlay;
  readonly warnings: readonly Warning[];
  /** Is shown with who would do it, and how. */
  readonly doubt: Warning | null;
  readonly sideMarks: readonly string[];
}

/** Lies over the board. Screen readers have the same from the targets' labels. */
export function ThreatMarks({ board, warnings, doubt, sideMarks }: ThreatMarksProps) {
  const areasOf = (places: readonly string[], { view }: Warning) =>
    board.shows(view) ? [...new Set(places)].flatMap((place) => board.areaOf(place) ?? []) : [];
  const shown = doubt ? [doubt] : warnings;
  const marked = shown[0]
    ? areasOf(
        shown.flatMap(({ threat }) => markedBy(threat)),
        shown[0],
      )
    : [];
  const route = doubt ? doubt.threat.route.flatMap((place) => areasOf([place], doubt)) : [];
  const attackers = doubt ? [...route.slice(0, 1), ...areasOf(doubt.threat.helpers ?? [], doubt)] : [];
  const newPiece = doubt?.threat.route.length === 1 && route[0];
  return (
    <svg class="threat-marks" aria-hidden="true">
      {newPiece && <image class="danger-ghost" href={sideMarks[doubt.threat.by]} {...newPiece} />}
      {attackers.map((area, index) => (
        <Ring key={index} area={area} kind="attacker" />
      ))}
      {route.length > 1 && <Arrow areas={route} />}
      {marked.map((area, index) => (
        <Danger key={index} area={area} />
      ))}
    </svg>
  );
}
