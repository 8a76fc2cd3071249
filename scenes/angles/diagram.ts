import { arcRadius, marksOf, type Arc } from '../../engine/puzzles/angles/drawing/marks.js';
import {
  polar,
  strokeOf,
  wedgeOf,
  type Point,
  type Stroke,
} from '../../engine/puzzles/angles/drawing/plane.js';
import type { Figure } from '../../engine/puzzles/angles/figure.js';
import { PAPER } from '../puzzles/paper.js';
import { INKS, type Ink } from './ink.js';

/** A small picture, 300 by 200. Lists are written with spaces, and groups of equals with `=`. */
export interface Diagram {
  readonly points: Readonly<Record<string, Point>>;
  readonly lines: string;
  /** The text for each angle. It is blue, or green after a leading `+`, or red after a `!`. */
  readonly angles?: Readonly<Record<string, string>>;
  readonly parallels?: string;
  readonly equalSides?: string;
  readonly equalAngles?: string;
  readonly rightAngles?: string;
  readonly circle?: readonly [x: number, y: number, radius: number];
  /** Strokes to highlight: what a converse concludes, or what a step uses. */
  readonly lit?: string;
}

const list = (names = ''): string[] => names.split(' ').filter(Boolean);
const groups = (names?: string): string[][] => list(names).map((group) => group.split('='));
const xy = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

const strokes = (all: readonly Stroke[], colour: string, width: number): string =>
  `<path d="${all.map(([from, to]) => `M${xy(from)}L${xy(to)}`).join('')}" stroke="${colour}" stroke-width="${width}"/>`;

const inkFor = (text: string): Ink =>
  text.startsWith('!') ? INKS.wanted : text.startsWith('+') ? INKS.found : INKS.given;

function wedge({ vertex, start, size, radius }: Arc, { line, wash }: Ink): string {
  const arc = `${xy(polar(vertex, start, radius))}A${radius} ${radius} 0 0 1 ${xy(polar(vertex, start + size, radius))}`;
  return `<path d="M${xy(vertex)}L${arc}Z" fill="${wash}"/><path d="M${arc}" stroke="${line}" stroke-width="1.8"/>`;
}

/** The diagram as an SVG picture's URL. It is marked by the same rules as a puzzle. */
export function pictureOf(diagram: Diagram): string {
  const figure: Figure = {
    points: Object.fromEntries(Object.entries(diagram.points).map(([letter, { x, y }]) => [letter, [x, y]])),
    lines: list(diagram.lines),
    parallels: groups(diagram.parallels),
    equalSides: groups(diagram.equalSides),
    equalAngles: groups(diagram.equalAngles),
    rightAngles: list(diagram.rightAngles),
    rays: {},
    circles: [],
    regular: [],
  };
  const { ticks, arrows, squares, arcs } = marksOf(figure);
  const angles = Object.entries(diagram.angles ?? {}).map(([angle, text]) => {
    const shape = wedgeOf(figure, angle);
    const arc = { ...shape, radius: Math.round(arcRadius(shape.size) + 3) };
    const shown = text.replace(/^[!+]/, '');
    const { x, y } = polar(arc.vertex, arc.start + arc.size / 2, arc.radius + 10 + 4.5 * shown.length);
    const label = `<text x="${x.toFixed(1)}" y="${(y + 7).toFixed(1)}" fill="${inkFor(text).line}">${shown}</text>`;
    return { wash: wedge(arc, inkFor(text)), label };
  });
  const [x, y, radius] = diagram.circle ?? [0, 0, 0];
  const centre =
    diagram.points.O && diagram.circle ? `<circle cx="${x}" cy="${y}" r="3.5" fill="${PAPER.pencil}"/>` : '';
  const svg = [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200" fill="none" stroke-linecap="round">',
    `<path d="M0 0h300v200H0z" fill="${PAPER.sheet}"/>`,
    strokes(
      list(diagram.lit).map((part) => strokeOf(figure, part)),
      '#fbe09a',
      11,
    ),
    ...arcs.map((arc) => wedge(arc, INKS.given)),
    ...angles.map(({ wash }) => wash),
    `<circle cx="${x}" cy="${y}" r="${radius}" stroke="${PAPER.pencil}" stroke-width="2"/>${centre}`,
    strokes(
      figure.lines.map((line) => strokeOf(figure, line)),
      PAPER.pencil,
      2.4,
    ),
    strokes([...ticks, ...arrows, ...squares], PAPER.pencil, 2),
    '<g font-family="system-ui,sans-serif" font-size="23" font-weight="600" text-anchor="middle">',
    ...angles.map(({ label }) => label),
    '</g></svg>',
  ];
  return `data:image/svg+xml,${encodeURIComponent(svg.join(''))}`;
}
