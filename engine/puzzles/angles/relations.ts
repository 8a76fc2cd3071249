import { corner, endsOf, segment, sidesOf, type Line, type Segment } from './figure.js';
import type { Topology } from './topology.js';

/** `AB||CD` for two lines named by their ends, or `AB=AC` for two segments; the lesser name comes first. */
export type Relation = string;

const relate = (sign: string, a: string, b: string): Relation => (a < b ? a + sign + b : b + sign + a);

export const parallel = (a: Line, b: Line): Relation => relate('||', endsOf(a), endsOf(b));

export const equalLength = (a: Segment, b: Segment): Relation => relate('=', a, b);

export const isParallel = (relation: Relation): boolean => relation.includes('||');

export const isRelation = (claim: string): boolean => claim.length > 3;

export const membersOf = (relation: Relation): [Segment, Segment] => [
  relation.slice(0, 2),
  relation.slice(-2),
];

/** Both relations are transitive: this sorts lines and segments into classes of alike ones. */
export class Relations {
  private readonly parents = new Map<string, string>();

  constructor(relations: Iterable<Relation>) {
    for (const relation of relations) this.add(relation);
  }

  add(relation: Relation): void {
    const [a, b] = this.classesOf(relation);
    if (a !== b) this.parents.set(a, b);
  }

  holds(relation: Relation): boolean {
    const [a, b] = this.classesOf(relation);
    return a === b;
  }

  /** Each least choice among `extra` with which `relation` would hold. */
  routes(relation: Relation, extra: readonly Relation[]): Relation[][] {
    const [start, goal] = this.classesOf(relation);
    const walk = (from: string, visited: readonly string[]): Relation[][] => {
      if (from === goal) return [[]];
      return extra.flatMap((link) => {
        const [a, b] = this.classesOf(link);
        const next = a === from ? b : b === from ? a : undefined;
        if (next === undefined || visited.includes(next)) return [];
        return walk(next, [...visited, next]).map((rest) => [link, ...rest]);
      });
    };
    return walk(start, [start]);
  }

  private classesOf(relation: Relation): [string, string] {
    const kind = relation.charAt(2);
    const [a, b] = membersOf(relation);
    return [this.root(kind + a), this.root(kind + b)];
  }

  private root(member: string): string {
    const parent = this.parents.get(member);
    return parent === undefined ? member : this.root(parent);
  }
}

/** What arrows, ticks, centres and regular polygons say without any proof. */
export function statedRelations(topology: Topology): Relation[] {
  const { parallels, equalSides, regular, circles } = topology.figure;
  const linked = (group: readonly string[], link: (a: string, b: string) => Relation): Relation[] =>
    group.slice(1).map((member) => link(group[0] ?? member, member));
  const radii = circles.map(({ centre, points }) =>
    centre ? [...points].map((on) => segment(centre, on)) : [],
  );
  const oppositeSides = regular
    .filter((polygon) => polygon.length % 2 === 0)
    .flatMap((polygon) =>
      [...polygon.slice(polygon.length / 2)].map((_, index) =>
        [index, index + polygon.length / 2].flatMap(
          (from) => topology.lineThrough(corner(polygon, from), corner(polygon, from + 1)) ?? [],
        ),
      ),
    );
  return [
    ...[...parallels, ...oppositeSides].flatMap((group) => linked(group, parallel)),
    ...[...equalSides, ...regular.map(sidesOf), ...radii].flatMap((group) => linked(group, equalLength)),
  ];
}
