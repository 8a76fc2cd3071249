import { expect, test } from '@jest/globals';
import { mixSeed, roll, seededRandom, shuffled } from '../../engine/core/random.js';
import { squaresOf } from '../../engine/turns/starbattle/fleet.js';
import { CAPTURE } from '../../host/testing/matches.js';
import { clickTarget, statusLine } from './testing/play.js';
import { Relay } from './testing/relay.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const MISHAPS = ['lost', 'answer-lost', 'repeated'];
const ROUTES = ['/moves', '/messages', '/stream', '/matches/', '/api/'];

/** Each route deals from a shuffled deck of its own, so its fates do not depend on how requests interleave. */
function badNetwork(seed) {
  const network = { isBad: false, suffered: new Set() };
  const dealers = ROUTES.map((route, index) => {
    const random = seededRandom(mixSeed(seed, index));
    let deck = [];
    return () => {
      if (deck.length === 0) deck = shuffled(random, [...MISHAPS, ...Array(4).fill(null)]);
      // A message that never arrives is for its sender to send again.
      const mishap = route === '/messages' ? 'repeated' : deck.pop();
      network.suffered.add(`${route} ${mishap}`);
      return { mishap, delayMs: roll(random, 0, 150) };
    };
  });
  const fateOf = (path) =>
    (network.isBad && dealers[ROUTES.findIndex((route) => path.includes(route))]?.()) || {};
  return Object.assign(network, { fateOf });
}

/** Both players' pages, behind a network that turns bad once they are open. */
async function playThrough(seed, { id, path }, play) {
  const network = badNetwork(seed);
  const relay = await Relay.start(rig().host.origin, network);
  try {
    const pages = await Promise.all(
      rig()
        .family.slice(0, 2)
        .map((as) => rig().visit({ as, language: 'en', path: relay.origin + path })),
    );
    for (const page of pages) await page.locator('[data-target]').first().waitFor({ state: 'attached' });
    network.isBad = true;
    await play(pages);
    for (const page of pages) await page.locator('[data-phase="finished"]').waitFor();
    expect([...network.suffered]).toEqual(
      expect.arrayContaining(MISHAPS.flatMap((mishap) => [`/moves ${mishap}`, `/stream ${mishap}`])),
    );
    return { pages, match: (await rig().api(rig().family[0]).get(`/matches/${id}`)).body };
  } finally {
    relay.stop();
  }
}

const labels = (page, selector) =>
  page.locator(selector).evaluateAll((targets) => targets.map((target) => target.ariaLabel));
const comms = (page) => page.locator('.comms-log p').allTextContents();

test('Dots is played out, with one board on both screens and each move and message once', async () => {
  const started = await rig().startMatch('dots', { size: 10, targetCaptures: 1 });
  const { pages, match } = await playThrough(1, started, async (pages) => {
    await pages[1].getByRole('button', { name: 'Good game' }).click();
    for (const [ply, { x, y }] of CAPTURE.entries()) await clickTarget(pages[ply % 2], `${x},${y}`);
  });
  expect([match.moves, match.messages.length]).toEqual([CAPTURE, 1]);
  const [first, second] = await Promise.all(pages.map((page) => labels(page, '[data-target*=","]')));
  expect(second).toEqual(first);
  expect(first.filter((label) => !label.endsWith('empty'))).toHaveLength(CAPTURE.length);
  // The message and the result have a line each.
  for (const page of pages) expect(await comms(page)).toHaveLength(CAPTURE.length + 2);
});

test('in Star Battle, where a hit keeps the turn, no shot is fired twice', async () => {
  const vessels = [3, 2, 2, 1, 1, 1].map((length, index) => ({
    ...{ x: index < 5 ? 0 : 5, y: (index % 5) * 2, length, horizontal: true },
  }));
  const started = await rig().startMatch('starbattle', { fleet: 'small' });
  for (const moveCount of [0, 1]) {
    const api = rig().api(rig().family[moveCount]);
    await api.post(`/matches/${started.id}/moves`, { move: { kind: 'place', vessels }, moveCount });
  }
  const hits = vessels.flatMap(squaresOf);
  const { pages, match } = await playThrough(2, started, async ([first, second]) => {
    await clickTarget(first, '9,9');
    for (const { x, y } of hits) await clickTarget(second, `${x},${y}`);
  });
  expect([match.moveCount, match.state.status.winner]).toEqual([3 + hits.length, 1]);
  await statusLine(pages[1], 'You won');
  expect((await comms(pages[0])).length).toBe((await comms(pages[1])).length);
});
