import { expect, test } from '@jest/globals';
import { isLanOnly } from './reach.js';

test.each([
  '192.168.1.5:4200',
  '10.0.0.7',
  '172.31.0.1',
  '100.64.0.1',
  'localhost',
  'TOWER',
  'nas.local.',
  '[fd00::1]',
])('%s is reached only from the same network', (host) =>
  expect(isLanOnly(`http://${host}/games/`)).toBe(true),
);

test.each([
  'games.example.org',
  '10.example.org',
  'local.example.org',
  '172.32.0.1',
  '203.0.113.9',
  '[2001:db8::1]',
])('%s may be reached from anywhere', (host) => expect(isLanOnly(`https://${host}/games/`)).toBe(false));
