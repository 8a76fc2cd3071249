import type { Chase } from '../../engine/puzzles/angles/chase.js';
import {
  layOut,
  labelsWith,
  LETTER_SIZE,
  QUESTION_SIZE,
  VALUE_SIZE,
  type AngleLabel,
  type Layout,
} from '../../engine/puzzles/angles/drawing/layout.js';
import { arcRadius, encloses, isSplit, marksOf } from '../../engine/puzzles/angles/drawing/marks.js';
import {
  between,
  pointOf,
  polar,
  strokeOf,
  wedgeOf,
  type Stroke,
} from '../../engine/puzzles/angles/drawing/plane.js';
import { FRAME } from '../../engine/puzzles/angles/drawing/sheet.js';
import type { Angle, Figure, Segment } from '../../engine/puzzles/angles/figure.js';
import type { Proof } from '../../engine/puzzles/angles/proof.js';
import { isParallel, membersOf, type Relation } from '../../engine/puzzles/angles/relations.js';
import { PAPER } from '../puzzles/paper.js';
import { centreOf, type Point, type Rect } from '../stage/geometry.js';
import { font } from '../stage/fonts.js';
import { paintText, traceCircle, type Pen } from '../stage/painting.js';
import { INKS, paintArc, paintArcEnds, paintStrokes, paintWedge, type Ink } from './ink.js';
import { degrees } from './wording.js';

/** What is picked out on the figure, as with a highlighter. */
export interface Lit {
  readonly parts: readonly Segment[];
  readonly angles: readonly Angle[];
}

export interface Emphasis {
  readonly lit: Lit;
  /** The angle being worked on. */
  readonly chosen: Angle | undefined;
  /** From 0 to 1: how much of the lines has been drawn, and how far the newest angle has filled. */
  readonly drawn: number;
  readonly filled: number;
}

interface Marked extends AngleLabel {
  readonly value: string;
  readonly ink: Ink;
}

const HIGHLIGHTER = 'rgba(250,196,60,.42)';

/** A figure in pencil, with the angles known so far, fitted to a place on the sheet. */
export class Drawing {
  scale = 1;
  private readonly figure: Figure;
  private readonly layout: Layout;
  private marked: readonly Marked[] = [];
  private shownFacts: readonly Stroke[] = [];
  private newest: Angle | undefined;
  private origin: Point = { x: 0, y: 0 };

  constructor(private readonly chase: Chase) {
    this.figure = chase.problem.figure;
    this.layout = layOut(chase.problem);
  }

  show({ lines, complete }: Proof, answer: number | null): void {
    const { givens, target } = this.chase.problem;
    const steps = lines.flatMap(({ step, used }) =>
      'angle' in step && step.angle !== target ? { ...step, used } : [],
    );
    const labels = labelsWith(
      this.chase.problem,
      this.layout,
      steps.map(({ angle }) => angle),
    );
    const marked = labels.map((label): Marked => {
      const step = steps.find(({ angle }) => angle === label.angle);
      if (step) return { ...label, value: degrees(step.value), ink: step.used ? INKS.found : INKS.faded };
      const value = givens[label.angle] ?? answer;
      const ink = label.angle !== target ? INKS.given : complete ? INKS.found : INKS.wanted;
      return { ...label, value: value === null ? '?' : degrees(value), ink };
    });
    this.shownFacts = this.marksFor(lines.flatMap(({ step }) => ('fact' in step ? step.fact : [])));
    const last = lines.at(-1)?.step;
    this.newest = last && 'angle' in last ? last.angle : undefined;
    // The widest arcs go underneath.
    this.marked = marked.sort((a, b) => b.arc.radius - a.arc.radius);
  }

  fit(area: Rect): void {
    const { bounds } = this.layout;
    // Measured against most of the frame, so that a small figure is not blown up out of its letters' size.
    const width = Math.max(bounds.width + 8, FRAME.width * 0.9);
    const height = Math.max(bounds.height + 4, FRAME.height * 0.8);
    this.scale = Math.min(area.width / width, area.height / height);
    if (this.scale > 1) this.scale = Math.max(1, this.scale * 0.93);
    const centre = centreOf(area);
    this.origin = { x: centre.x - bounds.x * this.scale, y: centre.y - bounds.y * this.scale };
  }

  onSheet({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  /** The top of the ink on the sheet. */
  get top(): number {
    const { y, height } = this.layout.bounds;
    return this.origin.y + (y - height / 2) * this.scale;
  }

  vertexPoint(letter: string): Point {
    return this.onSheet(pointOf(this.figure, letter));
  }

  /** Where a finger would aim for an angle: at its label, or else just inside it. */
  anglePoint(angle: Angle): Point {
    const { vertex, start, size } = wedgeOf(this.figure, angle);
    const label = this.marked.find((each) => each.angle === angle)?.text;
    return this.onSheet(label ?? polar(vertex, start + size / 2, arcRadius(size) + 9));
  }

  isMarked(angle: Angle): boolean {
    return this.marked.some((each) => each.angle === angle && each.text);
  }

  paint(pen: Pen, look: Emphasis): void {
    pen.save();
    pen.translate(this.origin.x, this.origin.y);
    pen.scale(this.scale, this.scale);
    paintStrokes(
      pen,
      look.lit.parts.map((part) => strokeOf(this.figure, part)),
      HIGHLIGHTER,
      8,
    );
    pen.globalAlpha = look.drawn ** 3;
    this.paintAngles(pen, look);
    pen.globalAlpha = 1;
    this.paintLines(pen, look.drawn);
    pen.globalAlpha = look.drawn ** 3;
    this.paintMarks(pen);
    pen.restore();
  }

  /** Proved parallels get arrows of their own, and proved equal sides are gone over in green. */
  private marksFor(facts: readonly Relation[]): Stroke[] {
    const lineOf = (ends: string) => this.chase.topology.lineThrough(ends.charAt(0), ends.charAt(1)) ?? ends;
    const parallels = [
      ...this.figure.parallels,
      ...facts.filter(isParallel).map((fact) => membersOf(fact).map(lineOf)),
    ];
    const arrows = marksOf({ ...this.figure, parallels }).arrows.slice(this.layout.marks.arrows.length);
    const sides = facts.filter((fact) => !isParallel(fact)).flatMap(membersOf);
    return [...arrows, ...sides.map((side) => strokeOf(this.figure, side))];
  }

  private paintAngles(pen: Pen, { lit, chosen, filled }: Emphasis): void {
    for (const { angle, arc, ink } of this.marked) {
      const shown = angle === this.newest ? { ...arc, size: arc.size * filled } : arc;
      const holdsOthers = this.marked.some((other) => other.angle !== angle && encloses(arc, other.arc));
      pen.save();
      pen.globalAlpha *= holdsOthers ? 0.45 : 1;
      paintWedge(pen, shown, ink.wash);
      pen.restore();
      paintArc(pen, shown, ink.line, 1.3);
      if (isSplit(this.figure, angle)) paintArcEnds(pen, shown, ink.line);
    }
    for (const angle of new Set([...lit.angles, ...(chosen ? [chosen] : [])])) {
      const own = this.marked.find((each) => each.angle === angle);
      const wedge = wedgeOf(this.figure, angle);
      const arc = own?.arc ?? { ...wedge, radius: arcRadius(wedge.size) + 6 };
      if (!own) paintWedge(pen, arc, INKS.chosen.wash);
      paintArc(pen, arc, (own?.ink ?? INKS.chosen).line, angle === chosen ? 2.8 : 2);
    }
  }

  private paintLines(pen: Pen, drawn: number): void {
    const strokes = this.figure.lines.map((line): Stroke => {
      const [from, to] = strokeOf(this.figure, line);
      return [from, between(from, to, drawn)];
    });
    paintStrokes(pen, strokes, PAPER.pencil, 1.7);
    for (const {
      drawn: [x, y, radius],
    } of this.figure.circles) {
      paintArc(pen, { vertex: { x, y }, start: -90, size: 360 * drawn, radius }, PAPER.pencil, 1.4);
    }
  }

  private paintMarks(pen: Pen): void {
    const { marks, letters } = this.layout;
    paintStrokes(pen, this.shownFacts, PAPER.green, 2);
    paintStrokes(pen, marks.bows, PAPER.faint, 1);
    paintStrokes(pen, [...marks.ticks, ...marks.arrows, ...marks.squares], PAPER.pencil, 1.3);
    for (const arc of marks.arcs) paintArc(pen, arc, PAPER.pencil, 1.2);
    for (const [letter, box] of letters) {
      traceCircle(pen, pointOf(this.figure, letter), 2.4);
      pen.fillStyle = PAPER.pencil;
      pen.fill();
      if (box) paintHaloed(pen, letter, box, LETTER_SIZE, PAPER.pencil, 500);
    }
    for (const { text, value, ink } of this.marked) {
      if (text)
        paintHaloed(
          pen,
          value,
          text,
          value === '?' ? QUESTION_SIZE : VALUE_SIZE,
          ink.line,
          value === '?' ? 700 : 500,
        );
    }
  }
}

/** Text with a rim of paper, since an arc drawn later may pass behind it. */
function paintHaloed(pen: Pen, text: string, at: Point, size: number, colour: string, weight: number): void {
  pen.font = font(size, weight);
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  pen.lineJoin = 'round';
  pen.lineWidth = 3;
  pen.strokeStyle = 'rgba(253,250,241,.8)';
  pen.strokeText(text, at.x, at.y + size * 0.35);
  paintText(pen, text, at, { size, colour, weight });
}
