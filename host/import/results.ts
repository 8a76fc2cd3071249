import { LEVELS, type Level } from '../../engine/turns/computer.js';
import { storeMatch } from '../../engine/turns/replay.js';
import { bySide } from '../../engine/turns/two-seats.js';
import { checkRun, type CheckedRun } from '../workers/check-run.js';
import { addRun } from '../arcade/runs.js';
import { carryOverResults } from '../puzzles/carry-over.js';
import { addRecord, bareResult } from '../record-store/records.js';
import { resultOf } from '../record-store/result.js';
import { problemOf, type Importer } from './importer.js';
import type { Original } from './original.js';
import { parseJson, replayOriginal } from './replays.js';

/** An opponent that had a strength in place of a level keeps that strength beside this. */
const levelOf = (name: string | null | undefined): Level =>
  LEVELS.find((level) => level === name) ?? 'normal';

async function importLocalGame({ trx }: Importer, row: Original<'game_records'>): Promise<void> {
  const { member_id: senderId, game, mode } = row;
  const match = replayOriginal(game, row.moves, { options: {}, seed: 0 }, row);
  const result = resultOf(match);
  if (!result) return;
  await addRecord(trx, {
    ...{ game, mode, result, options: match.options, finishedAt: row.finished_at },
    source: { senderId, key: row.game_key, replay: storeMatch(match) },
    players: bySide((seat) => (mode === 'local' || seat === (row.seat ?? 0) ? senderId : null)),
    computer: mode === 'computer' ? { level: levelOf(row.level) } : undefined,
    assisted: false,
    // Another program chose the computer's moves.
    verified: mode === 'local',
  });
}

/** A game of chess was sent twice under one key: its moves, and its result with the computer's strength. */
async function importComputerResult({ trx }: Importer, row: Original<'computer_results'>): Promise<void> {
  const { member_id: senderId, game_key: key, game, result, strength } = row;
  const record = bareResult({
    senderId,
    key,
    game,
    result,
    strength,
    level: levelOf(row.level),
    finishedAt: row.finished_at,
  });
  if (!(await addRecord(trx, record)) && typeof strength === 'number') {
    await trx('records').where({ sender_id: senderId, key }).update({ strength });
  }
}

/** `null` if today's rules give another score, as they do for early Torpedo Run. */
function watchable({
  game,
  variant,
  seed,
  inputs,
  score,
  ticks,
}: Original<'arcade_scores'>): CheckedRun['replay'] | null {
  try {
    const run = checkRun({ game, variant, seed, log: parseJson(inputs) });
    return run.score === score && run.ticks === ticks ? run.replay : null;
  } catch (error) {
    if (problemOf(error) === undefined) throw error;
    return null;
  }
}

export async function importResults(importer: Importer): Promise<void> {
  const { trx } = importer;
  await importer.each('game_records', async (row) => {
    await importer.ensureMembers(row.member_id);
    await importLocalGame(importer, row);
  });
  await importer.each('computer_results', async (row) => {
    await importer.ensureMembers(row.member_id);
    await importComputerResult(importer, row);
  });
  await importer.each('arcade_scores', async (row, raw) => {
    const { member_id: memberId, game_key: key, game, variant, score, ticks } = row;
    const replay = watchable(row);
    await importer.ensureMembers(memberId);
    await addRun(trx, { memberId, key, game, variant, score, ticks, replay, finishedAt: row.finished_at });
    if (!replay) await importer.keep('arcade_scores', raw);
  });
  await importer.each('crossmath_results', async (row) => {
    await importer.ensureMembers(row.member_id);
    await carryOverResults(trx, 'crossmath', [row]);
  });
}
