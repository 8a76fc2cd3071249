import { mixSeed } from '../../../core/random.js';
import type { Chase } from '../chase.js';
import { THEOREMS } from '../theorems.js';

const ROUNDS = 4;

const hash = (values: readonly number[]): number => values.reduce(mixSeed, values.length);
const hashOfSet = (values: number[]): number => hash(values.sort((a, b) => a - b));

/**
 * The same for two problems that differ only in lettering, rotation, mirroring or the printed numbers.
 * Each angle is coloured by its role and then, round by round, by the equations that it stands in.
 */
export function fingerprint({ topology, implied, given, problem }: Chase): string {
  const roleOf = (angle: string) =>
    angle === problem.target ? 3 : angle in problem.givens ? 2 : Number(given.has(angle));
  let colours = new Map(topology.angles.map((angle) => [angle, roleOf(angle)]));
  for (let round = 0; round < ROUNDS; round++) {
    const seen = new Map(topology.angles.map((angle): [string, number[]] => [angle, []]));
    for (const { theorem, equation } of implied.applications) {
      // Which side of `a = b` an angle stands on depends on the lettering, so signs are left out.
      const terms = equation.terms.map(([factor, angle]) =>
        hash([Math.abs(factor), colours.get(angle) ?? 0]),
      );
      const whole = hash([THEOREMS.indexOf(theorem), equation.total, hashOfSet(terms)]);
      for (const [factor, angle] of equation.terms) seen.get(angle)?.push(hash([Math.abs(factor), whole]));
    }
    const before = colours;
    colours = new Map(
      [...seen].map(([angle, around]) => [angle, hash([before.get(angle) ?? 0, hashOfSet(around)])]),
    );
  }
  return `${topology.letters.length}:${hashOfSet([...colours.values()])}`;
}
