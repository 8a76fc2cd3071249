import { expect, test } from '@jest/globals';
import { polar } from './drawing/plane.js';
import { concavePolygons, convexPolygons } from './outlines.js';
import { HIDDEN_PARALLELS, INCENTRE, puzzleOf } from './testing/problems.js';
import { Topology } from './topology.js';

test('all the names of an angle mean one angle, and a straight or undrawn one is none', () => {
  const topology = new Topology(HIDDEN_PARALLELS.figure);
  expect(['EPR', 'RPE', 'EPB', 'BPE'].map((name) => topology.find(...name))).toEqual(Array(4).fill('EPR'));
  expect(['APB', 'RPB', 'EPS', 'EPE', 'XYZ'].map((name) => topology.find(...name))).toEqual(
    Array(5).fill(undefined),
  );
});

test('rays go round a vertex clockwise', () => {
  expect(new Topology(HIDDEN_PARALLELS.figure).round('P')).toBe('AERQ');
});

test('polygons run clockwise and never cross themselves, however many of their corners point inwards', () => {
  const incentre = new Topology(INCENTRE.figure);
  expect([convexPolygons(incentre).sort(), concavePolygons(incentre)]).toEqual([['ACB', 'ADB'], ['ACBD']]);

  const ring = (letters, radius, from) =>
    [...letters].map((letter, index) => [letter, polar({ x: 0, y: 0 }, from + 72 * index, radius)]);
  const inner = (100 * Math.cos((2 * Math.PI) / 5)) / Math.cos(Math.PI / 5);
  const points = Object.fromEntries([...ring('ABCDE', 100, 0), ...ring('FGHKL', inner, 36)]);
  const star = puzzleOf(points, { lines: ['AFGC', 'BGHD', 'CHKE', 'DKLA', 'ELFB'] }, {}, 'FAL');
  const topology = new Topology(star.figure);
  expect(convexPolygons(topology).filter(({ length }) => length === 5)).toEqual(['FGHKL']);
  const concave = concavePolygons(topology);
  expect(concave.filter(({ length }) => length === 10)).toEqual(['AFBGCHDKEL']);
  // The inner pentagon with any choice of the five points, but for the convex ones.
  expect(concave.length + convexPolygons(topology).length).toBe(2 ** 5 + 5);
});
