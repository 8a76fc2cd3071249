import { describe, expect, test } from '@jest/globals';
import { gamesWith } from '../../engine/turns/registry.js';
import { holdings, stirring, trip, visitWatched } from '../bench/client/rest.js';
import { bytesOf, GAME_BUDGET, livedInHome, LOBBY_BUDGET, weigh } from '../bench/client/weight.js';
import { useRig } from './testing/suite.js';

describe('in Russian, over gzip', () => {
  const rig = useRig({ env: {} });
  // A loaded machine may be slow to open the stream, and then asks the API twice.
  const onceEach = (passages) => [...new Map(passages.map((passage) => [passage.path, passage])).values()];

  test('the lobby and each board game keep to their bytes', async () => {
    const member = await livedInHome(rig());
    for (const game of gamesWith('computer')) {
      const { lobby, opened } = await weigh(rig(), member, game, { language: 'ru', gzipOnly: true });
      expect(bytesOf(onceEach(lobby))).toBeLessThanOrEqual(LOBBY_BUDGET);
      expect(bytesOf(opened)).toBeLessThanOrEqual(GAME_BUDGET);
      expect(opened.map(({ path }) => path).join()).toMatch(
        /^(?=.*\/stage-)(?=.*\.flac)(?=.*computer\.worker)/,
      );
    }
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
