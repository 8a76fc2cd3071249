import { createCipheriv, randomFillSync } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { at, range } from './lists.js';
import { asBoolean, asInteger, asList, asObject, asOneOf } from './parse.js';
import { mixSeed, pick, roll, seededRandom, shuffled } from './random.js';
import { newSecret, parseSeed, randomFor } from './seed.js';

describe('random numbers', () => {
  test('a numbered seed mixes and shuffles as stored deals expect', () => {
    expect([1, 2].map((stream) => mixSeed(4_000_000_000, stream))).toEqual([795614641, 3322353752]);
    expect(shuffled(randomFor(4_000_000_000, 1), range(28)).slice(0, 7)).toEqual([9, 6, 1, 5, 18, 12, 20]);
  });

  test("a secret's streams are ChaCha20, across block boundaries", () => {
    const secret = '000102030405060708090a0b0c0d0e0f';
    const counterAndNonce = Buffer.alloc(16);
    counterAndNonce.writeUInt32LE(7, 4);
    const cipher = createCipheriv('chacha20', Buffer.from(secret + secret, 'hex'), counterAndNonce);
    const bytes = cipher.update(Buffer.alloc(160));
    expect(range(40).map(randomFor(secret, 7))).toEqual(
      range(40).map((word) => bytes.readUInt32LE(word * 4) / 2 ** 32),
    );
  });

  test('a roll reaches both ends and nothing beyond', () => {
    const random = seededRandom(1);
    expect(new Set(range(200).map(() => roll(random, -1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
  });

  test('there is nothing to pick from an empty list', () => {
    expect(() => pick(seededRandom(1), [])).toThrow(RangeError);
    expect(at([0], 0)).toBe(0);
  });
});

describe('seeds', () => {
  test('a new secret parses, and so does any 32-bit number', () => {
    for (const seed of [newSecret(randomFillSync), 0, 2 ** 32 - 1]) expect(parseSeed(seed)).toBe(seed);
  });

  test.each([-1, 2 ** 32, 0.5, null, '', 'F'.repeat(32), 'a'.repeat(31), `${'a'.repeat(32)}\n`])(
    '%j is refused',
    (seed) => expect(() => parseSeed(seed)).toThrow(/seed must be/),
  );
});

describe('parsing', () => {
  test.each([
    [() => asObject([], 'It'), 'It must be an object.'],
    [() => asObject(null, 'It'), 'It must be an object.'],
    [() => asInteger('1', 'It', 0, 9), 'It must be a whole number from 0 to 9.'],
    [() => asInteger(NaN, 'It', 0, 9), 'It must be a whole number from 0 to 9.'],
    [() => asBoolean(1, 'It'), 'It must be true or false.'],
    [() => asOneOf('10', 'It', [10, 15]), 'It must be one of 10, 15.'],
    [() => asList([1], 'It', 2, 2), 'It must be a list of 2 entries.'],
    [() => asList('ab', 'It', 1, 3), 'It must be a list of 1 to 3 entries.'],
  ])('a refusal names the cause (%#)', (parse, message) => {
    expect(parse).toThrow(expect.objectContaining({ reason: 'malformed', message }));
  });

  test('limits are inclusive, and minus zero is zero', () => {
    expect([-0, 9].map((value) => asInteger(value, 'It', 0, 9))).toEqual([0, 9]);
  });
});
