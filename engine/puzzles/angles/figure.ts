/** One capital letter. */
export type Letter = string;
/** Two letters, in alphabetical order. */
export type Segment = string;
/** Every point of one straight stroke, in order. */
export type Line = string;
/** The vertex between the nearest point of each ray, ends in alphabetical order: one name per angle. */
export type Angle = string;

export interface Circle {
  /** The points on it, clockwise. */
  points: string;
  /** Present when the centre is a point of the figure. */
  centre?: Letter;
  tangents: Line[];
  /** x, y and radius. */
  drawn: [number, number, number];
}

/**
 * Lettered points and what is stated about them. Reasoning reads only the facts; `points` and `drawn`
 * serve the drawing, with y running down. Wherever two strokes meet there is a point.
 */
export interface Figure {
  points: Record<Letter, [number, number]>;
  lines: Line[];
  /** Per vertex, each longest clockwise run of rays that spans less than a half turn. */
  rays: Record<Letter, string[]>;
  circles: Circle[];
  parallels: Line[][];
  equalSides: Segment[][];
  equalAngles: Angle[][];
  /** A square states that its two lines are perpendicular, so it also gives the angles beside it. */
  rightAngles: Angle[];
  /** Vertices of regular polygons, in order. */
  regular: string[];
}

export interface Problem {
  figure: Figure;
  /** The printed angles, in whole degrees. */
  givens: Record<Angle, number>;
  target: Angle;
}

export const segment = (a: Letter, b: Letter): Segment => (a < b ? a + b : b + a);

/** A line as a textbook names it: by its two ends. */
export const endsOf = (line: string): Segment => segment(line.charAt(0), line.charAt(line.length - 1));

export const vertexOf = (angle: Angle): Letter => angle.charAt(1);

export const lettersOf = (angle: Angle): [Letter, Letter, Letter] => [
  angle.charAt(0),
  angle.charAt(1),
  angle.charAt(2),
];

/** The corner of a polygon at any index, counting round and round. */
export const corner = (polygon: string, index: number): Letter =>
  polygon.charAt(((index % polygon.length) + polygon.length) % polygon.length);

export const sidesOf = (polygon: string): Segment[] =>
  [...polygon].map((letter, index) => segment(letter, corner(polygon, index + 1)));

export const pairsOf = <T>(items: readonly T[]): [T, T][] =>
  items.flatMap((first, index) => items.slice(index + 1).map((second): [T, T] => [first, second]));

/** Joins the groups that share a member. */
export const united = (groups: readonly string[][]): string[][] =>
  groups.reduce<string[][]>((kept, group) => {
    const shares = (other: string[]) => other.some((member) => group.includes(member));
    return [
      ...kept.filter((other) => !shares(other)),
      [...new Set([...kept.filter(shares).flat(), ...group])],
    ];
  }, []);
