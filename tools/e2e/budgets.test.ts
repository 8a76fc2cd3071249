import { existsSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { gamesWith } from '../../engine/turns/registry.js';
import { holdings, stirring, trip, visitWatched } from '../bench/client/rest.js';
import {
  bytesOf,
  computerToMove,
  isWeights,
  GAME_BUDGET,
  livedInHome,
  LOBBY_BUDGET,
  weigh,
  WEIGHTS_BUDGET,
} from '../bench/client/weight.js';
import { Relay } from './testing/relay.js';
import { savedOnce } from './testing/saves.js';
import { useRig } from './testing/suite.js';

describe('in Russian, over gzip', () => {
  const rig = useRig({ env: {} });
  let member;
  beforeAll(async () => void (member = await livedInHome(rig())));
  // A loaded machine may be slow to open the stream, and then asks the API twice.
  const onceEach = (passages) => [...new Map(passages.map((passage) => [passage.path, passage])).values()];

  test('the lobby and each board game keep to their bytes', async () => {
    for (const game of gamesWith('computer')) {
      const { lobby, opened, weights } = await weigh(rig(), member, game, { language: 'ru', gzipOnly: true });
      expect(bytesOf(onceEach(lobby))).toBeLessThanOrEqual(LOBBY_BUDGET);
      expect(bytesOf(opened)).toBeLessThanOrEqual(GAME_BUDGET);
      expect(bytesOf(weights)).toBeLessThanOrEqual(WEIGHTS_BUDGET);
      const hasWeights = existsSync(`engine/turns/${game.id}/master/weights.ts`);
      expect([game.id, weights.length]).toEqual([game.id, hasWeights ? 1 : 0]);
      expect(opened.map(({ path }) => path).join()).toMatch(
        /^(?=.*\/stage-)(?=.*\.flac)(?=.*computer\.worker)/,
      );
    }
  });

  test('a match’s link asks for the stage, the table and the game before the host has said who is here', async () => {
    const { id } = (await member.browser.get('/matches')).body.matches.find(({ game }) => game === 'chess');
    const page = await rig().visit({ path: 'about:blank', signedIn: member.browser });
    await page.route('**/api/me', () => undefined);
    const asked = ['stage', 'table', 'chess-look', 'chess-rules'].map((name) =>
      page.waitForResponse(`**/static/${name}-*.js`),
    );
    await page.goto(`${rig().host.origin}/games/chess/m/${id}`);
    expect((await Promise.all(asked)).map((answer) => answer.status())).toEqual([200, 200, 200, 200]);
  });

  test('Master’s weights are fetched only once it thinks, and then serve with no network', async () => {
    const relay = await Relay.start(rig().host.origin);
    const script = computerToMove(
      member,
      gamesWith('computer').find(({ id }) => id === 'dots'),
    );
    const visit = { path: `${relay.origin}/games/`, signedIn: member.browser, offline: true, script };
    const page = await rig().visit(visit);
    const weightsSent = () => relay.passages.filter(isWeights).map(({ path }) => path);
    try {
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, {
        timeout: 120_000,
      });
      expect(weightsSent()).toEqual([]);
      await page.locator('[data-game="dots"] a.primary').click();
      await savedOnce(page, 'dots', ({ moves }) => moves.length > 0);
    } finally {
      relay.stop();
    }
    expect(weightsSent()).toEqual([expect.stringContaining('/dots-weights-')]);
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    expect(await page.evaluate(async (path) => (await fetch(path)).ok, weightsSent()[0])).toBe(true);
  });
});

describe('with WebGL', () => {
  const rig = useRig({ webgl: true });

  test('every board sleeps at rest, and all share one context', async () => {
    const page = await visitWatched(rig(), rig().family[0], false);
    for (const { id } of gamesWith('computer'))
      expect([id, await trip(page, id, () => stirring(page, 200))]).toEqual([
        id,
        { frames: 0, animations: 0 },
      ]);
    expect((await holdings(page)).webglContexts).toBe(1);
  });
});
