import { RuleError } from '../../engine/core/rule-error.js';
import type { Match } from '../../engine/turns/match.js';
import type { Pair } from '../../engine/turns/two-seats.js';
import {
  playColumns,
  rankedSeats,
  type MessageRow,
  type MoveRow,
  type SeatRow,
} from '../match-store/rows.js';
import { insertMatch } from '../match-store/save.js';
import { addRecord, type GameRecord } from '../record-store/records.js';
import { bareOutcome, resultOf } from '../record-store/result.js';
import { problemOf, type Importer } from './importer.js';
import type { Original } from './original.js';
import { parseJson, replayOriginal } from './replays.js';

type Row = Original<'matches'>;

const MOVES_AN_INSERT = 400;

const playersOf = ({ blue_id, red_id }: Row): Pair<string> => [blue_id, red_id];

function replay(row: Row, seed: number | undefined, now: number): Match {
  if (row.game === 'dominoes' && seed === undefined) throw new RuleError('no-deal', 'Its deal is missing.');
  const draw = row.status === 'playing' && row.draw_offer !== null ? [row.draw_offer] : [];
  const stored = {
    options: parseJson(row.options),
    seed: seed ?? 0,
    moveTimes: row.move_times.map(Math.round),
    offers: { draw, takeback: [], lastDrawOffer: row.draw_offers },
    // The turn in progress starts afresh: the move from one host to the other is charged to nobody.
    turnStartedAt: now,
  };
  return replayOriginal(row.game, row.moves, stored, row.status === 'finished' ? row : null);
}

const recordBasics = (row: Row) =>
  ({
    game: row.game,
    mode: 'online',
    players: playersOf(row),
    assisted: false,
    finishedAt: row.finished_at ?? row.updated_at,
  }) satisfies Partial<GameRecord>;

async function store({ trx, now }: Importer, row: Row, match: Match): Promise<void> {
  const { id, status, created_by, created_at, updated_at } = row;
  const played = playColumns(match, status === 'finished' ? 'playing' : status, now);
  const result = played.status === 'finished' ? resultOf(match) : undefined;
  const basics = recordBasics(row);
  const seats = playersOf(row).map((member_id, seat): SeatRow => {
    const accepted = member_id === created_by || status === 'playing' || status === 'finished' ? 1 : 0;
    return { seat, member_id, computer: null, accepted, rank: null, unread: 0 };
  });
  await insertMatch(trx, {
    ...{ ...played, id, created_by, created_at, updated_at },
    game: row.game,
    options: JSON.stringify(match.options),
    seed: JSON.stringify(match.seed),
    seats: result ? rankedSeats(seats, match) : seats,
    ...{ key: null, rematch_of: null, shared_at: null, declined: null },
    declined: null,
    version: match.plies.length + 1,
    finished_at: result ? basics.finishedAt : null,
  });
  const moves = match.plies.map(({ move, event, spentMs }, ply): Partial<MoveRow> => {
    return {
      match_id: id,
      version: ply + 1,
      ply,
      seat: event.by,
      move: JSON.stringify(move),
      spent_ms: spentMs,
    };
  });
  await trx.batchInsert('match_moves', moves, MOVES_AN_INSERT);
  if (result)
    await addRecord(trx, {
      ...basics,
      options: match.options,
      source: { matchId: id },
      result,
      verified: true,
    });
}

/** A finished match that does not replay still has a result, which ratings count. */
async function keepResult({ trx }: Importer, row: Row): Promise<void> {
  const result = bareOutcome(row.winner ?? null, row.finish_reason);
  const source = { senderId: row.blue_id, key: `imported match ${row.id}` };
  await addRecord(trx, { ...recordBasics(row), options: {}, source, result, verified: false });
}

export async function importMatches(importer: Importer): Promise<void> {
  const seeds = new Map<string, number>();
  const imported = new Map<string, { players: Pair<string>; messages: number }>();
  await importer.each('match_secrets', ({ match_id, seed }) => Promise.resolve(seeds.set(match_id, seed)));

  await importer.each('matches', async (row, raw) => {
    await importer.ensureMembers(...playersOf(row));
    try {
      await store(importer, row, replay(row, seeds.get(row.id), importer.now));
      imported.set(row.id, { players: playersOf(row), messages: 0 });
    } catch (error) {
      const problem = problemOf(error);
      if (problem === undefined) throw error;
      await importer.keep('matches', raw, problem);
      if (row.status === 'finished') await keepResult(importer, row);
    }
  });

  for (const [match_id, seed] of seeds)
    if (!imported.has(match_id)) await importer.keep('match_secrets', { match_id, seed });
  await importer.each('match_messages', async ({ match_id, author_id, text, after_move, at }, raw) => {
    const match = imported.get(match_id);
    if (!match?.players.includes(author_id)) return importer.keep('match_messages', raw);
    const seat = author_id === match.players[0] ? 0 : 1;
    await importer
      .trx<MessageRow>('match_messages')
      .insert({ match_id, id: ++match.messages, seat, text, after_move, at });
  });
}
