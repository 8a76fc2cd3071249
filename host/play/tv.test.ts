import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { pick, seededRandom } from '../../engine/core/random.js';
import { startTestHost } from '../testing/test-host.js';

// The TV holds no rules. These schemas are all that it reads, and they drop every other field.
const seat = z.literal([0, 1]);
const person = z.object({ id: z.string(), name: z.string() });
const square = z.string().regex(/^[a-h][1-8]$/);
const status = z.union([
  z.object({ kind: z.literal('playing'), turn: seat }),
  z.object({ kind: z.literal('finished'), winner: seat.nullable(), reason: z.string() }),
]);
const summary = z.object({
  id: z.string(),
  game: z.string(),
  status: z.string(),
  players: z.tuple([person, person]),
  createdBy: z.string(),
  moveCount: z.int(),
  turn: seat.nullable(),
  winner: seat.nullable(),
});

const chessMove = z.object({ from: square, to: square, promotion: z.enum(['q', 'r', 'b', 'n']).optional() });
const chess = {
  game: 'chess',
  move: chessMove,
  state: z.object({
    board: z.string().regex(/^[PNBRQKpnbrqk.]{64}$/),
    toMove: seat,
    check: z.boolean(),
    moves: z.array(chessMove),
    status,
  }),
  event: z.object({ by: seat, number: z.int(), san: z.string() }),
  opening: { move: { from: 'e2', to: 'e4' }, event: { by: 0, number: 1, san: 'e4' } },
  ownerOfOrigin({ board }, { from }) {
    const piece = board[8 * (Number(from[1]) - 1) + 'abcdefgh'.indexOf(from[0])];
    return piece === '.' ? null : Number(piece === piece.toLowerCase());
  },
};

const checkersMove = z.object({ path: z.array(z.int().min(0).max(63)).min(2).max(13) });
const checkers = {
  game: 'checkers',
  move: checkersMove,
  state: z.object({
    board: z.array(z.object({ player: seat, king: z.boolean() }).nullable()).length(64),
    moves: z.array(checkersMove),
    status,
  }),
  event: z.object({
    by: seat,
    number: z.int().optional(),
    notation: z.string().regex(/^[a-h]\d(–[a-h]\d|(:[a-h]\d)+)$/),
  }),
  opening: { move: { path: [42, 35] }, event: { by: 0, notation: 'c3–d4' } },
  ownerOfOrigin: ({ board }, { path }) => board[path[0]]?.player,
};

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

function read(schema, { status, body }) {
  expect([Math.floor(status / 100), body.error]).toEqual([2, undefined]);
  return schema.parse(body);
}

describe.each([chess, checkers])(
  'the TV plays $game',
  ({ game, move, state, event, opening, ownerOfOrigin }) => {
    const table = { state, feed: z.array(event), legalMoves: z.array(move).default([]) };
    const turn = z.object({ ...table, moves: z.array(move), computerMove: move.nullable() });
    const detail = summary.extend(table);

    function choose(random, { state, legalMoves }) {
      expect(new Set(legalMoves.map((each) => ownerOfOrigin(state, each)))).toEqual(
        new Set([state.status.turn]),
      );
      return state.moves.length === 0 ? opening.move : pick(random, legalMoves);
    }

    test('against the computer, and reports the result', async () => {
      const tv = host.as('vera');
      const ask = async (moves, computer) =>
        read(turn, await tv.post('/play', { game, options: {}, moves, computer }));
      const computer = { seat: 1, level: 'normal' };
      const random = seededRandom(4);
      let seen = await ask([], computer);
      while (seen.state.status.kind === 'playing') {
        const mine = await ask([...seen.moves, choose(random, seen)], undefined);
        expect(mine.computerMove).toBeNull();
        seen = await ask(mine.moves, computer);
        expect(seen.moves).toEqual(
          mine.state.status.kind === 'playing' ? [...mine.moves, seen.computerMove] : mine.moves,
        );
      }
      expect([seen.feed[0], seen.feed.length, seen.legalMoves]).toEqual([
        opening.event,
        seen.moves.length,
        [],
      ]);
      expect(seen.state.moves).toEqual(seen.moves);

      const result = ['won', 'lost'][seen.state.status.winner] ?? 'drawn';
      const report = () =>
        tv.post('/computer-results', { game, level: 'normal', result, key: `tv-game-${game}` });
      expect([(await report()).status, (await report()).status]).toEqual([201, 200]);
    });

    test('online, from the invitation to the end', async () => {
      const tvs = [host.as(`white-${game}`), host.as(`black-${game}`)];
      const opponent = { id: `white-${game}`, name: 'White' };
      const { id } = read(summary, await tvs[1].post('/matches', { game, options: {}, opponent, seat: 1 }));
      expect((await tvs[0].get('/summary')).body.invitations).toMatchObject([{ id, game }]);
      expect(read(detail, await tvs[0].get(`/matches/${id}?legal=1`))).toMatchObject({
        status: 'invited',
        legalMoves: [],
      });

      // A seed whose random games happen to be short.
      const random = seededRandom(50);
      let seen = read(summary, await tvs[0].post(`/matches/${id}/accept`, {}));
      while (seen.status === 'playing') {
        const tv = tvs[seen.turn];
        const mine = read(detail, await tv.get(`/matches/${id}?legal=1`));
        seen = read(
          detail,
          await tv.post(`/matches/${id}/moves`, { move: choose(random, mine), moveCount: mine.moveCount }),
        );
      }
      expect(seen.state.status).toMatchObject({ kind: 'finished', winner: seen.winner });
      expect([seen.feed[0], seen.feed.length]).toEqual([opening.event, seen.moveCount]);
      const list = read(z.object({ matches: z.array(summary) }), await tvs[1].get('/matches'));
      expect(list.matches).toMatchObject([{ id, status: 'finished', turn: null }]);
    });
  },
);
