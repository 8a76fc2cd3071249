import { corner, lettersOf, segment, type Angle, type Figure, type Letter, type Line } from './figure.js';

/** What follows from the order of points and rays alone: which angles a figure has. */
export class Topology {
  readonly letters: Letter[];
  readonly angles: Angle[] = [];
  private readonly lines = new Map<string, Line>();
  private readonly nearest = new Map<string, Letter>();
  private readonly fans = new Map<string, string>();

  constructor(readonly figure: Figure) {
    this.letters = Object.keys(figure.points).sort();
    for (const line of figure.lines) this.indexLine(line);
    for (const vertex of this.letters) this.indexRays(vertex);
  }

  lineThrough(a: Letter, b: Letter): Line | undefined {
    return this.lines.get(a + b);
  }

  linesAt(point: Letter): Line[] {
    return this.figure.lines.filter((line) => line.includes(point));
  }

  /** Each ray from a vertex, named by its nearest point. */
  raysAt(vertex: Letter): Letter[] {
    return this.linesAt(vertex).flatMap((line) => this.raysAlong(line, vertex));
  }

  raysAlong(line: Line, vertex: Letter): Letter[] {
    const index = line.indexOf(vertex);
    return [line.charAt(index - 1), line.charAt(index + 1)].filter(Boolean);
  }

  /** The ray that runs from `vertex` away from `point`, where the line goes on. */
  opposite(vertex: Letter, point: Letter): Letter | undefined {
    const line = this.lineThrough(vertex, point);
    const ray = this.nearest.get(vertex + point);
    return line && this.raysAlong(line, vertex).find((other) => other !== ray);
  }

  /** The rays that follow the one through `point` clockwise, within less than a half turn. */
  fan(vertex: Letter, point: Letter): string {
    return this.fans.get(vertex + (this.nearest.get(vertex + point) ?? '')) ?? '';
  }

  /** All the rays of a vertex, clockwise. */
  round(vertex: Letter): string {
    const rays = this.raysAt(vertex);
    const [first = ''] = rays;
    const behind = rays
      .filter((ray) => this.turn(first, vertex, ray) < 0)
      .sort((a, b) => this.turn(b, vertex, a));
    return first + this.fan(vertex, first) + (this.opposite(vertex, first) ?? '') + behind.join('');
  }

  /** Whether no ray runs through an angle. */
  isSimple(angle: Angle): boolean {
    const [from, vertex, to] = lettersOf(angle);
    return this.fan(vertex, from).startsWith(to) || this.fan(vertex, to).startsWith(from);
  }

  /** 1 if the short way from one ray to the other is clockwise, -1 if not, 0 if they make no angle. */
  turn(from: Letter, vertex: Letter, to: Letter): number {
    const [start, end] = [this.nearest.get(vertex + from), this.nearest.get(vertex + to)];
    if (!start || !end) return 0;
    if (this.fan(vertex, start).includes(end)) return 1;
    return this.fan(vertex, end).includes(start) ? -1 : 0;
  }

  /** The one name of the angle that three letters spell, if the figure has it. */
  find(from: Letter, vertex: Letter, to: Letter): Angle | undefined {
    if (this.turn(from, vertex, to) === 0) return undefined;
    const ends = segment(this.nearest.get(vertex + from) ?? from, this.nearest.get(vertex + to) ?? to);
    return ends.charAt(0) + vertex + ends.charAt(1);
  }

  angle(from: Letter, vertex: Letter, to: Letter): Angle {
    const angle = this.find(from, vertex, to);
    if (!angle) throw new RangeError(`The figure has no angle ${from}${vertex}${to}.`);
    return angle;
  }

  interior(polygon: string, index: number): Angle {
    return this.angle(corner(polygon, index - 1), corner(polygon, index), corner(polygon, index + 1));
  }

  private indexLine(line: Line): void {
    [...line].forEach((vertex, from) => {
      [...line].forEach((point, to) => {
        if (from === to) return;
        this.lines.set(vertex + point, line);
        this.nearest.set(vertex + point, line.charAt(from + Math.sign(to - from)));
      });
    });
  }

  private indexRays(vertex: Letter): void {
    for (const run of this.figure.rays[vertex] ?? []) {
      [...run].forEach((ray, index) => {
        const following = run.slice(index + 1);
        if (following.length > this.fan(vertex, ray).length) this.fans.set(vertex + ray, following);
      });
    }
    for (const ray of this.raysAt(vertex)) {
      for (const other of this.fan(vertex, ray)) this.angles.push(this.angle(ray, vertex, other));
    }
  }
}
