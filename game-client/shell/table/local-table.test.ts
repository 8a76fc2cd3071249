import { beforeEach, expect, test } from '@jest/globals';
import { answerWith, loadPage, pass, useKeysAsWords } from '../../platform/testing/page.js';

const COMPUTER = { level: 'easy', version: 1 };
const KEY = '0123456789abcdef';

let questions, saves, outbox;

/** Stands in for the computer's worker, and leaves each answer to the test. */
class Worker {
  postMessage(question, [port]) {
    questions.push({ ...question, answer: (reply) => port.other.onmessage({ data: reply }) });
  }
  terminate() {}
}

class MessageChannel {
  port1 = { close() {} };
  port2 = { other: this.port1 };
}

beforeEach(async () => {
  loadPage();
  useKeysAsWords();
  answerWith(() => undefined);
  Object.assign(globalThis, { Worker, MessageChannel });
  questions = [];
  (await import('../../platform/session/session.js')).session.value = {
    user: { id: 'vera', role: 'member' },
  };
  [saves, outbox] = [await import('./saves.js'), await import('../../platform/sync/outbox.js')];
});

async function openTable(id, options, computers = []) {
  const [{ loadPart }, { restoreMatch }, { playTime }, { LocalTable }] = [
    await import('../../../engine/turns/games.js'),
    await import('../../../engine/turns/replay.js'),
    await import('./play-time.js'),
    await import('./local-table.js'),
  ];
  const stored = { options, seed: 1, moves: [], computers, turnStartedAt: playTime() };
  const match = restoreMatch(await loadPart(id, 'rules'), stored);
  const table = new LocalTable(
    saves.addSave({ key: KEY, match, computer: computers.length > 0 ? COMPUTER : null }, playTime()),
    [],
  );
  table.open();
  return table;
}

const savedAt = ({ game }) => saves.readFirst(game, saves.savesOf(game, false));

test('each move is saved, and the computer replies only after a pause', async () => {
  const table = await openTable('gomoku', {}, [1]);
  await table.play({ x: 7, y: 7 });
  questions[0].answer({ move: { x: 8, y: 8 }, version: 1 });
  await pass(100);
  expect(table.state.value).toMatchObject({ mover: null, moves: { length: 1 } });
  await pass(1000);
  expect(table.state.value).toMatchObject({ mover: 0, moves: { length: 2 } });
  expect(savedAt(table).match.plies).toHaveLength(2);
});

test('one of three people at a screen resigns, which ends the game with them last', async () => {
  const table = await openTable('moonrace', { players: 3 });
  await table.resign();
  expect(savedAt(table).match.state.status).toMatchObject({
    reason: 'resigned',
    ranks: [2, 1, 1],
  });
});

test('a reply to a move that was taken back is not played', async () => {
  const table = await openTable('gomoku', {}, [1]);
  await table.play({ x: 7, y: 7 });
  await table.negotiate('takeback');
  questions[0].answer({ move: { x: 8, y: 8 }, version: 1 });
  await pass(1000);
  expect(table.state.value).toMatchObject({ mover: 0, moves: [] });
});

test('at a table of four, each computer is asked with its own hand alone', async () => {
  const table = await openTable('dominoes', { players: 4 }, [1, 2, 3]);
  const { view, mover } = table.state.value;
  if (mover === 0) await table.play(table.game.legalMoves(view, 0)[0]);
  const [{ turn }] = questions;
  expect(turn.view.viewer).toBe(table.state.value.view.status.turn);
  expect(turn.view.tiles).toHaveLength(7);
  expect(turn.view.tiles.filter((tile) => view.tiles.some((own) => `${own}` === `${tile}`))).toEqual([]);
});

test('a clock stands still while the page is hidden, and a fallen flag goes to the outbox once', async () => {
  const table = await openTable('chess', { clock: { minutes: 5, increment: 0 } });
  await table.play({ from: 'e2', to: 'e4' });
  await table.play({ from: 'e7', to: 'e5' });
  const show = (isShown) => {
    document.hidden = !isShown;
    document.dispatchEvent(new Event('visibilitychange'));
  };
  show(false);
  await pass(600_000);
  show(true);
  await pass(290_000);
  expect(table.state.value.phase).toBe('playing');
  await pass(60_000);
  expect(outbox.unsent()).toMatchObject([{ body: { key: KEY, ending: { reason: 'timeout', seat: 0 } } }]);
});

test('a clock goes on from where it was saved, however long the game lay', async () => {
  const table = await openTable('chess', { clock: { minutes: 5, increment: 0 } });
  await table.play({ from: 'e2', to: 'e4' });
  await table.play({ from: 'e7', to: 'e5' });
  await pass(20_000);
  document.hidden = true;
  document.dispatchEvent(new Event('visibilitychange'));
  await pass(3_600_000);
  const { LocalTable } = await import('./local-table.js');
  expect(new LocalTable(savedAt(table), []).state.value.clock.left).toEqual([280_000, 300_000]);
});
