import { expect, test } from '@jest/globals';
import { chess } from '../../../engine/turns/chess/index.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { ReplayTable } from '../../shell/table/replay-table.js';
import { Study } from './study.js';

const lineOf = (text) => text.split(' ').map((move) => ({ from: move.slice(0, 2), to: move.slice(2) }));
const [line, refutation] = [lineOf('e2e4 f8c5 g1e2'), lineOf('g2g4 d8h4')];
const slip = { ply: 2, by: 0, loss: 0.4, turning: true, better: line[0], line, refutation };

function open() {
  const match = restoreMatch(chess, { options: {}, seed: 0, moves: lineOf('f2f3 e7e5 g2g4 d8h4') });
  const table = new ReplayTable('game', match, ['White', 'Black'], 0);
  const asked = [];
  const study = new Study(table, () => new Promise((resolve, reject) => asked.push({ resolve, reject })));
  const board = () => table.state.value.feed.map(({ san }) => san).join(' ');
  return { table, study, asked, board };
}

const settled = () => new Promise((resolve) => setTimeout(resolve));
const judged = (grade, moves) => ({ grade, line: lineOf(moves), drawback: null });

test('a line is stepped through with its next move pointed out, and any step of the game leaves it', () => {
  const { table, study, board } = open();
  study.showLine(slip);
  expect(table.state.value).toMatchObject({ suggestion: line[0], mover: null });
  study.goTo(99);
  expect(board()).toBe('f3 e5 e4 Bc5 Ne2');
  table.goTo(3);
  expect([board(), study.branch.value]).toEqual(['f3 e5 g4', null]);
});

test('a try gives nothing away, and the two known moves need no judge', async () => {
  const { table, study, asked } = open();
  for (const [move, stage] of [
    [refutation[0], 'same'],
    [line[0], 'found'],
  ]) {
    study.retry(slip);
    expect(table.state.value).toMatchObject({ mover: 0, suggestion: undefined });
    await table.play(move);
    expect(study.branch.value.stage).toBe(stage);
    expect(table.state.value.mover).toBeNull();
  }
  expect(asked).toEqual([]);
});

test('the board faces the side that tries again until the game is back, and a mere look turns nothing', () => {
  const { study } = open();
  const facingAfter = (command) => {
    study[command]({ ...slip, ply: 1, by: 1, line: lineOf('d7d5') });
    return study.branch.value?.facing;
  };
  const commands = ['showLine', 'retry', 'showLine', 'leave', 'showLine'];
  expect(commands.map(facingAfter)).toEqual([undefined, 1, 1, undefined, undefined]);
});

test('another move is weighed, and a judgement that comes after the try was left is dropped', async () => {
  const { table, study, asked, board } = open();
  const attempt = async (move) => {
    study.retry(slip);
    await table.play(lineOf(move)[0]);
  };
  await attempt('h2h3');
  await attempt('d2d4');
  asked[0].resolve(judged('losing', 'h2h3 d8h4'));
  await settled();
  expect([study.branch.value.stage, board()]).toEqual(['weighing', 'f3 e5 d4']);
  asked[1].resolve(judged('best', 'd2d4 e5d4'));
  await settled();
  expect([study.branch.value.stage, table.state.value.verdict]).toEqual(['best', 'right']);

  await attempt('a2a3');
  asked[2].reject(new Error('The worker failed.'));
  await settled();
  expect(study.branch.value.stage).toBe('failed');
});
