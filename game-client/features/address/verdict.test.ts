import { expect, test } from '@jest/globals';
import { judge } from './verdict.js';

const LAN = 'http://192.168.1.20:4200';
const PUBLIC = 'https://games.example.org';

test.each([
  ['http://localhost:4200', {}, '', 'listen'],
  ['http://localhost:4200', { lanUrl: LAN }, 'lan', 'https'],
  [LAN, { lanUrl: LAN, appUrl: LAN }, 'lan', 'https'],
  ['http://games.example.org', {}, 'lan guests', 'https'],
  [LAN, { lanUrl: LAN, appUrl: PUBLIC }, 'lan guests', 'move'],
  [PUBLIC, { appUrl: PUBLIC }, 'lan guests installing push', 'trust'],
  ['https://box.lan', { seesHttps: true }, 'lan installing push', 'public'],
  [PUBLIC, { seesHttps: true }, 'lan guests installing push', 'name'],
  [PUBLIC, { seesHttps: true, appUrl: PUBLIC }, 'lan guests installing push', 'none'],
  [LAN, null, 'lan', 'home'],
  [PUBLIC, null, 'lan guests installing push', 'none'],
])('at %s with %j, what works is "%s" and the next step is %s', (here, address, working, step) => {
  const verdict = judge(here, address);
  const names = Object.keys(verdict.works).filter((name) => verdict.works[name]);
  expect([names.join(' '), verdict.step]).toEqual([working, step]);
});
