import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { pick, seededRandom } from '../../engine/core/random.js';
import { hasSecrets } from '../../engine/turns/contract.js';
import { optionsFrom } from '../../engine/turns/form-options.js';
import { gamesForTwo } from '../../engine/turns/registry.js';
import { playStep } from '../../engine/turns/step.js';
import { startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

const asJson = (value) => JSON.parse(JSON.stringify(value));

test.each(gamesForTwo.filter(hasSecrets))(
  '$id sends each viewer their own view, and no move or seed',
  async (game) => {
    const options = optionsFrom(game);
    const { id, path, seats } = await startMatch(host, { game: game.id, options });
    const seed = JSON.parse((await host.services.db.read('matches').where({ id }).first()).seed);
    expect(seed).toMatch(/^[0-9a-f]{32}$/);
    const viewers = [];
    for (const [viewer, client, query] of [
      [0, seats[0], ''],
      [1, seats[1], ''],
      [null, seats[0], '?as=onlooker'],
    ]) {
      viewers.push({ viewer, client, query, stream: await client.stream(query) });
    }

    const random = seededRandom(1);
    let state = game.createGame(options, seed);
    const expectViewOf = (viewer, sent) => {
      expect(sent.state).toEqual(asJson(game.viewFor(state, viewer)));
      expect(Object.keys(sent).filter((key) => /^(moves?|seed)$/.test(key))).toEqual([]);
      expect(JSON.stringify(sent)).not.toContain(seed);
    };
    for (let moveCount = 0; moveCount < 6; moveCount++) {
      const { turn } = state.status;
      const view = game.viewFor(state, turn);
      const listed = game.legalMoves(view, turn);
      const move = listed.length > 0 ? pick(random, listed) : game.randomMove(view, random);
      state = playStep(game, state, { seat: turn, move, seed, ply: moveCount }).state;
      expectViewOf(
        turn,
        (await seats[turn].post(`${path}/moves`, { move, moveCount }, { Prefer: 'return=minimal' })).body,
      );
      for (const { viewer, client, query, stream } of viewers) {
        expectViewOf(viewer, await stream.next('match'));
        expectViewOf(viewer, (await client.get(path + query)).body);
      }
    }
    expect((await seats[0].post(`${path}/takeback`, { action: 'offer' })).status).toBe(409);
    expect((await seats[0].post('/play', { game: game.id })).body.reason).toBe('hidden-game');
    await host.restart();
    expectViewOf(1, (await seats[1].get(path)).body);
  },
);
