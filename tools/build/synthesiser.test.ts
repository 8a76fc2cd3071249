import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { bankSchema, SAMPLE_RATE, synthesise } from './synthesiser.js';

const folder = new URL('../../assets/sounds/', import.meta.url);

function samplesOf(samples, [start, length]) {
  const first = Math.round((start * SAMPLE_RATE) / 1000);
  return [...samples.subarray(first, first + Math.floor((length * SAMPLE_RATE) / 1000))];
}

test('a cue has its pitch, in the place that the sprite names', () => {
  const tone = (hz) => [{ wave: 'sine', hz, ms: 500, gain: 0.5, decay: 0 }];
  const { samples, sprite } = synthesise(bankSchema.parse({ low: tone(200), high: tone(800) }));
  const hertz = (cue) =>
    samplesOf(samples, sprite[cue]).filter((value, index, all) => value > 0 && all[index - 1] <= 0).length *
    2;
  expect([hertz('low'), hertz('high')]).toEqual([expect.closeTo(200, -1), expect.closeTo(800, -1)]);
});

test.each(readdirSync(folder))('every cue of %s can be heard', (file) => {
  const { samples, sprite } = synthesise(
    bankSchema.parse(JSON.parse(readFileSync(new URL(file, folder), 'utf8'))),
  );
  const silent = Object.keys(sprite).filter(
    (cue) => !samplesOf(samples, sprite[cue]).some((value) => Math.abs(value) > 500),
  );
  expect(silent).toEqual([]);
});
