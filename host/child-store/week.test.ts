import { expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { roll, seededRandom } from '../../engine/core/random.js';
import { withSpan } from '../../engine/playtime/spans.js';
import { endingBetween, MAX_SPANS, withReport } from './week.js';

const always = () => true;
const minute = (from, id = `run-${from}`) => ({ game: 'sputnik', id, from, to: from + 1 });
const inAnyOrder = (spans) => spans.map((span) => JSON.stringify(span)).sort();

test('reports, late ones too, leave the week that a walk through all of it would, and say what changed', () => {
  const random = seededRandom(1);
  let week = [];
  for (const now of range(400).map((step) => 100 + 5 * step)) {
    const reported = range(roll(random, 0, 3)).map(() => {
      const to = now - roll(random, 0, 90);
      return { game: 'dots', id: `match-${roll(random, 0, 2)}`, from: to - roll(random, 0, 8), to };
    });
    const isKept = ({ to }) => now - to < 200;
    const { spans, gone, added } = withReport(week, reported, isKept);
    expect(inAnyOrder(spans)).toEqual(inAnyOrder(reported.reduce(withSpan, week).filter(isKept)));
    expect(inAnyOrder([...spans, ...gone])).toEqual(inAnyOrder([...week, ...added]));
    expect(endingBetween(spans, now - 60, now - 20)).toEqual(
      spans.filter(({ to }) => to >= now - 60 && to < now - 20),
    );
    week = spans;
  }
  expect(week.length).toBeGreaterThan(10);
});

test('a full week lets its oldest play go', () => {
  const full = range(MAX_SPANS).map((from) => minute(from));
  const latest = minute(MAX_SPANS + 5);
  expect(withReport(full, [latest], always)).toEqual({
    spans: [...full.slice(1), latest],
    gone: [full[0]],
    added: [latest],
  });
});

test('play that a wrong date put far ahead goes too, once it is no longer kept', () => {
  const [earlier, ahead, latest] = [minute(1), minute(9000), minute(5)];
  expect(withReport([earlier, ahead], [latest], (span) => span !== ahead).spans).toEqual([earlier, latest]);
});
