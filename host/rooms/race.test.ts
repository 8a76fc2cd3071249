import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { findArcadeGame } from '../../engine/arcade/registry.js';
import { MINUTE } from '../support/time.js';
import { outcome } from '../testing/household.js';
import { until } from '../testing/patience.js';
import { openRoom } from '../testing/rooms.js';
import { startTestHost } from '../testing/test-host.js';

let host, room;
beforeEach(async () => {
  host = await startTestHost();
  room = await openRoom(host.as('vera'), ['a', 'b', 'c'].map(host.as));
});
afterEach(() => host.stop());

const post = (id, route, body) => host.as(id).post(`${room.path}/${route}`, body);

/** The autopilot's run, which lets go of the controls at a score. */
function runTo(goal, { game: id, race: { variant, seed } }) {
  const game = findArcadeGame(id);
  const log = [];
  let [state, input] = [game.createRun(variant, seed), game.firstInput];
  while (!state.over) {
    if (game.scoreOf(state) < goal) log.push([state.tick, (input = game.autopilot(state))]);
    state = game.tick(state, input).state;
  }
  return { round: 1, log, score: game.scoreOf(state) };
}

test('ranks come from the replays, and runs that are alike all go on the board', async () => {
  const { round } = (await post('a', 'rounds', { game: 'sputnik', variant: 'B' })).body;
  const stream = await host.as('vera').stream('?as=onlooker');
  await post('a', 'race/score', { round: 1, score: 9000 });
  expect(await stream.next('room')).toMatchObject({ kind: 'score', seat: 0, score: 9000 });
  const runs = [runTo(10, round), runTo(60, round), runTo(60, round)];
  for (const [seat, id] of round.people.entries())
    expect((await post(id, 'race/run', runs[seat])).status).toBe(200);
  await post('a', 'race/run', runTo(90, round));

  const { ranks, race } = (await room.read()).round;
  expect(ranks).toEqual([2, 1, 1]);
  expect(race.runs).toEqual(runs.map(({ score }) => ({ score, finished: true })));
  const board = (await host.as('a').get('/stats')).body.arcade.all;
  expect(board.map(({ id, best, played }) => [id, best, played]).sort()).toEqual(
    runs.map(({ score }, seat) => [round.people[seat], score, 1]),
  );
  await stream.close();
});

test('a racer who falls silent is last, and their run still reaches their board', async () => {
  await post('a', 'rounds', { game: 'torpedo', people: ['a', 'b'] });
  expect(outcome(await post('c', 'race/run', { round: 1, log: [] }))).toEqual([409, 'not-racing']);
  expect((await post('a', 'race/run', { round: 1, log: ['nonsense'] })).status).toBe(400);
  await host.restart();
  expect((await post('a', 'race/run', { round: 1, log: [] })).body.round.ranks).toBeNull();
  host.advance(MINUTE);
  await until(async () => (await room.read()).round.ranks !== null);
  expect((await post('b', 'race/run', { round: 1, log: [] })).body.round.ranks).toEqual([1, 2]);
  expect((await host.as('b').get('/stats')).body.arcade.all).toHaveLength(2);
});
