import { expect, test } from '@jest/globals';
import { initialOf } from './initial.js';

test.each([
  ['tom', 'T'],
  ['и\u0306ожик', 'И\u0306'],
  ['\u200f\u2068مریم', 'م'],
  ['👩🏽‍🚀 Valya', '👩🏽‍🚀'],
  ['👨‍👩‍👧‍👦s', '👨‍👩‍👧‍👦'],
  ['🏳️‍🌈!', '🏳️‍🌈'],
  ['🇦🇲🇬🇪', '🇦🇲'],
  ['1️⃣2', '1️⃣'],
  ['\u200b', ''],
])('the initial of %j is a whole sign', (name, initial) => expect(initialOf(name)).toBe(initial));
