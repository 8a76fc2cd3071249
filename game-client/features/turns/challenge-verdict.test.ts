import { expect, test } from '@jest/globals';
import { answerWith, loadPage, useKeysAsWords } from '../../platform/testing/page.js';

const ATTEMPT = { key: 'the-key', game: 'checkers', isLate: false };

async function load(record, winners = []) {
  loadPage();
  useKeysAsWords();
  const { session } = await import('../../platform/session/session.js');
  session.value = { user: { id: 'vera', role: 'member' } };
  const answers = {
    '/records/the-key': record,
    '/challenges': { body: { games: { checkers: { winners } } } },
  };
  answerWith((path) => answers[path]);
  return import('./challenge-verdict.js');
}

test.each([
  ['counted', { body: {} }, [{ id: 'vera' }]],
  ['unconfirmed', { body: {} }, [{ id: 'ilya' }]],
  ['unconfirmed', { body: { uncounted: 'disproved' } }, [{ id: 'vera' }]],
  ['unconfirmed', { status: 404, body: { reason: 'no-such-record' } }, []],
  ['repeat', { body: { uncounted: 'repeat' } }, [{ id: 'vera' }]],
  ['assisted', { body: { assisted: true } }, [{ id: 'vera' }]],
])('a win is %s after %j', async (verdict, record, winners) => {
  const { verdictOnWin } = await load(record, winners);
  expect(await verdictOnWin(ATTEMPT)).toBe(verdict);
});

test('a win that waits to be sent is being checked, and its day reads as done until the host has it', async () => {
  const { verdictOnWin } = await load(undefined);
  const { isDoneHere, markDoneHere } = await import('../puzzles/done-here.js');
  const { today } = await import('../puzzles/daily.js');
  markDoneHere('checkers', today.value);
  expect([isDoneHere('checkers', false), isDoneHere('checkers', true)]).toEqual([true, false]);
  const { sendResult } = await import('../../platform/sync/outbox.js');
  sendResult('the-key', 'POST /records', { game: 'checkers', body: { key: 'the-key' } });
  expect([await verdictOnWin(ATTEMPT), isDoneHere('checkers', true)]).toEqual(['checking', true]);
});
