import { beforeAll, describe, expect, test } from '@jest/globals';
import { gamesWith } from '../../engine/turns/registry.js';
import { holdings, stirring, trip, visitWatched } from '../bench/client/rest.js';
import { bytesOf, GAME_BUDGET, livedInHome, LOBBY_BUDGET, weigh } from '../bench/client/weight.js';
import { useRig } from './testing/suite.js';

describe('in Russian, over gzip', () => {
  const rig = useRig({ env: {} });
  let member;
  beforeAll(async () => void (member = await livedInHome(rig())));
  // A loaded machine may be slow to open the stream, and then asks the API twice.
  const onceEach = (passages) => [...new Map(passages.map((passage) => [passage.path, passage])).values()];

  test('the lobby and each board game keep to their bytes', async () => {
    for (const game of gamesWith('computer')) {
      const { lobby, opened } = await weigh(rig(), member, game, { language: 'ru', gzipOnly: true });
      expect(bytesOf(onceEach(lobby))).toBeLessThanOrEqual(LOBBY_BUDGET);
      expect(bytesOf(opened)).toBeLessThanOrEqual(GAME_BUDGET);
      expect(opened.map(({ path }) => path).join()).toMatch(
        /^(?=.*\/stage-)(?=.*\.flac)(?=.*computer\.worker)/,
      );
    }
  });

  test('a match’s link asks for the stage, the table and the game before the host has said who is here', async () => {
    const { id } = (await member.browser.get('/matches')).body.matches.find(({ game }) => game === 'chess');
    const page = await rig().visit({ path: 'about:blank', signedIn: member.browser });
    await page.route('**/api/me', () => undefined);
    const asked = ['stage', 'table', 'chess'].map((name) => page.waitForResponse(`**/static/${name}-*.js`));
    await page.goto(`${rig().host.origin}/games/chess/m/${id}`);
    expect((await Promise.all(asked)).map((answer) => answer.status())).toEqual([200, 200, 200]);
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
