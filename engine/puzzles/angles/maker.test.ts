import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { pick, seededRandom } from '../../core/random.js';
import { setsOf } from '../sets.js';
import { shippedFaults, shippedPuzzle, shippedSet } from '../testing/shipped.js';
import { chaseOf } from './chase.js';
import { checkStep, citationOf } from './checker.js';
import { solveFor } from './equation.js';
import { route, stepOf } from './hints.js';
import { anglesMaker } from './maker.js';
import { replay } from './proof.js';
import { angles } from './rules.js';
import { ISOSCELES, puzzleOf } from './testing/problems.js';
import { THEOREMS } from './theorems.js';

const sets = setsOf(angles).map(({ id }) => ({
  id,
  puzzles: shippedSet('angles', id).map(({ puzzle }) => angles.parsePuzzle(puzzle)),
}));
const all = sets.flatMap(({ puzzles }) => puzzles);
const sample = all.filter((_, index) => index % 13 === 0);

/** By the law of cosines, sharing no code with the generator or the solvers. */
function protractor({ points }, angle) {
  const [a, vertex, b] = [...angle].map((letter) => points[letter]);
  const apart = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
  const [first, second, across] = [apart(a, vertex), apart(b, vertex), apart(a, b)];
  return (Math.acos((first ** 2 + second ** 2 - across ** 2) / (2 * first * second)) * 180) / Math.PI;
}

describe('the shipped sets', () => {
  test('are valid and fresh, and a sample comes again from its seeds', () => {
    expect(shippedFaults(anglesMaker, 20)).toEqual([]);
  }, 120_000);

  test('never change', () => {
    const digest = createHash('sha256').update(JSON.stringify(all)).digest('hex');
    expect([all.length, digest.slice(0, 16)]).toEqual([646, 'ba5ed2ce441dde99']);
  });

  test('give no recipe over a fifth of a set', () => {
    for (const { puzzles } of sets) {
      const shares = puzzles.map(({ recipe }) => puzzles.filter((other) => other.recipe === recipe).length);
      expect(Math.max(...shares)).toBeLessThanOrEqual(puzzles.length / 5);
    }
  });

  test('measure up: every step that any theorem allows gives the angle as drawn', () => {
    const tried = new Set();
    const wrong = all.flatMap((puzzle, index) =>
      chaseOf(puzzle).chain.rules.flatMap(({ theorem, conclusion, equation }) => {
        tried.add(theorem);
        const measured = (angle) => protractor(puzzle.figure, angle);
        const angle = conclusion.length === 3 ? conclusion : equation?.terms[0][1];
        return angle && Math.abs(solveFor(equation, angle, measured) - measured(angle)) > 0.1
          ? [`${index} ${theorem} ${conclusion}`]
          : [];
      }),
    );
    expect(wrong).toEqual([]);
    expect([...tried].sort()).toEqual([...THEOREMS].sort());
    expect(
      all.filter((puzzle) => Math.round(protractor(puzzle.figure, puzzle.target)) !== chaseOf(puzzle).answer),
    ).toEqual([]);
  }, 120_000);
});

test('every fact that any theorem allows is true by ruler', () => {
  const untrue = all.flatMap((puzzle, index) => {
    const along = (ends) =>
      [0, 1].map((axis) => puzzle.figure.points[ends[1]][axis] - puzzle.figure.points[ends[0]][axis]);
    return chaseOf(puzzle).implied.converses.flatMap(({ gives }) => {
      const [a, b] = [along(gives.slice(0, 2)), along(gives.slice(-2))];
      const off = gives.includes('=')
        ? Math.hypot(...a) - Math.hypot(...b)
        : (a[0] * b[1] - a[1] * b[0]) / Math.max(Math.hypot(...a), Math.hypot(...b));
      return Math.abs(off) < 0.1 ? [] : [`${index} ${gives}`];
    });
  });
  expect(untrue).toEqual([]);
});

test('every fact that follows in a triangles puzzle can be entered without finding any value', () => {
  const verdicts = all
    .filter(({ level }) => level === 'triangles')
    .map((puzzle) => chaseOf(puzzle))
    .flatMap((chase) => {
      const { applications, converses } = chase.implied;
      const facts = [...new Set(converses.map(({ gives }) => gives))];
      const holdsBy = ({ gives: fact, theorem }) => {
        const known = new Map([
          ...chase.given,
          ...facts.filter((other) => other !== fact).map((other) => [other, null]),
        ]);
        // Cites everything, and takes out whatever the checker calls spare.
        const joint = applications
          .filter((each) => chase.waysTo(each).some((way) => way.every((claim) => known.has(claim))))
          .map(citationOf);
        const check = () => checkStep(chase, known, { fact, theorem, ...(joint.length > 0 && { joint }) });
        for (let verdict = check(); verdict.reason === 'spare'; verdict = check())
          joint.splice(verdict.citation, 1);
        return Array.isArray(check());
      };
      return facts.map((fact) => ({
        fact,
        target: chase.problem.target,
        holds: converses.filter(({ gives }) => gives === fact).some(holdsBy),
      }));
    });
  expect(verdicts.length).toBeGreaterThan(10);
  expect(verdicts.filter(({ holds }) => !holds)).toEqual([]);
});

test('a proof that wanders at random is accepted, and hints lead on from wherever it stops', () => {
  const random = seededRandom(7);
  for (const puzzle of sample) {
    const chase = chaseOf(puzzle);
    const steps = [];
    const known = () => replay(chase, steps).known;
    for (let wandered = 0; wandered < 6 && !known().has(puzzle.target); wandered++) {
      const sofar = known();
      const open = chase.chain.rules.filter(
        ({ conclusion, premises }) => !sofar.has(conclusion) && premises.every((claim) => sofar.has(claim)),
      );
      steps.push(stepOf(chase, pick(random, open)));
    }
    const onward = route(chase, puzzle.level, [...known().keys()]);
    expect(onward.length).toBeLessThanOrEqual(chase.shortest.length);
    const work = angles.parseWork(
      { answer: chase.answer, steps: [...steps, ...onward.map((rule) => stepOf(chase, rule))] },
      puzzle,
    );
    expect(angles.judge(puzzle, work, { hints: 0, tries: 0, seconds: 1 }, 1).proved).toBe(true);
  }
});

test('trying every set of steps finds no proof shorter than the chain solver does', () => {
  for (const puzzle of sample.filter((each) => chaseOf(each).shortest.length <= 4)) {
    const { chain, given, shortest } = chaseOf(puzzle);
    let frontier = [[]];
    for (let length = 1; length < shortest.length; length++) {
      const longer = frontier.flatMap((found) => {
        const has = (claim) => given.has(claim) || found.includes(claim);
        const next = chain.rules.filter(
          ({ conclusion, premises }) => !has(conclusion) && premises.every(has),
        );
        return next.map(({ conclusion }) => [...found, conclusion].sort());
      });
      frontier = [...new Map(longer.map((found) => [found.join(), found])).values()];
    }
    expect(frontier.flat()).not.toContain(puzzle.target);
  }
});

describe('vetting', () => {
  const faults = (level, change) => anglesMaker.faults(level, { ...ISOSCELES, level, ...change });
  const moved = (points) => ({
    figure: { ...ISOSCELES.figure, points: { ...ISOSCELES.figure.points, ...points } },
  });

  const WITH_IDLE_LINE = puzzleOf(
    Object.fromEntries(Object.entries(ISOSCELES.figure.points).map(([letter, [x, y]]) => [letter, { x, y }])),
    { lines: ['ABD', 'BC', 'CA', 'CD'], equalSides: [['AC', 'BC']] },
    { ACB: 40 },
    'CBD',
  );
  const inCircle = (offset) => ({
    figure: { ...ISOSCELES.figure, circles: [{ points: '', tangents: [], drawn: [160 + offset, 220, 300] }] },
  });

  test.each([
    ['triangles', {}, []],
    ['lines', {}, ["Its shortest proof is not of the level's chapters."]],
    ['triangles', { givens: { ABC: 70 } }, ['Its shortest proof is not of 2 to 3 steps.']],
    ['triangles', { givens: { ACB: 42 } }, ['An angle is drawn off its value.']],
    ['triangles', moved({ D: [200, 220] }), ['Two points are too close.']],
    ['triangles', moved({ C: [157, 55] }), ['An angle is nearly right.']],
    ['triangles', WITH_IDLE_LINE, ['A line or a mark is not used.']],
    ['triangles', inCircle(24), ['A point could be taken for the centre.']],
  ])('at %s, case %#', (level, change, found) => expect(faults(level, change)).toEqual(found));

  test('refuses a puzzle with any one more angle printed', () => {
    const puzzle = shippedPuzzle(angles, 'mixed-40');
    const chase = chaseOf(puzzle);
    const verdicts = chase.topology.angles
      .filter((angle) => chase.valueOf(angle) > 0 && !chase.given.has(angle) && angle !== puzzle.target)
      .map((angle) =>
        anglesMaker.faults('mixed', {
          ...puzzle,
          givens: { ...puzzle.givens, [angle]: chase.valueOf(angle) },
        }),
      );
    expect(verdicts).not.toContainEqual([]);
    expect(verdicts).toContainEqual(['A printed angle is not needed.']);
  });

  test('sees through lettering and mirroring', () => {
    const puzzle = shippedPuzzle(angles, 'mixed-20');
    const relettered = JSON.parse(
      JSON.stringify(puzzle).replace(/"[A-Z]+"/g, (name) =>
        name.replace(/[A-Z]/g, (letter) => String.fromCharCode(155 - letter.charCodeAt(0))),
      ),
    );
    const { figure } = relettered;
    const backwards = (letters) => [...letters].reverse().join('');
    const named = (angle) => (angle[0] < angle[2] ? angle : backwards(angle));
    for (const vertex in figure.rays) figure.rays[vertex] = figure.rays[vertex].map(backwards);
    figure.equalSides = figure.equalSides.map((group) => group.map(backwards));
    figure.equalAngles = figure.equalAngles.map((group) => group.map(named));
    const givens = Object.fromEntries(
      Object.entries(relettered.givens).map(([angle, value]) => [named(angle), value]),
    );
    expect(anglesMaker.fingerprint({ ...relettered, givens, target: named(relettered.target) })).toBe(
      anglesMaker.fingerprint(puzzle),
    );
  });
});
