import { expect, test } from '@jest/globals';
import { polar } from './drawing/plane.js';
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

test('only convex outlines are polygons: a dart and a five-pointed star are not', () => {
  expect(new Topology(INCENTRE.figure).polygons.sort()).toEqual(['ACB', 'ADB']);

  const ring = (letters, radius, from) =>
    [...letters].map((letter, index) => [letter, polar({ x: 0, y: 0 }, from + 72 * index, radius)]);
  const inner = (100 * Math.cos((2 * Math.PI) / 5)) / Math.cos(Math.PI / 5);
  const points = Object.fromEntries([...ring('ABCDE', 100, 0), ...ring('FGHKL', inner, 36)]);
  const star = puzzleOf(points, { lines: ['AFGC', 'BGHD', 'CHKE', 'DKLA', 'ELFB'] }, {}, 'FAL');
  expect(new Topology(star.figure).polygons.filter(({ length }) => length === 5)).toEqual(['FGHKL']);
});
