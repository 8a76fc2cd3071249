import { z } from 'zod';
import { parseSeed } from '../../engine/core/seed.js';
import { LEVELS } from '../../engine/turns/computer.js';
import { MOST_MOVES } from '../../engine/turns/match.js';
import { oddsOf } from '../../engine/turns/odds.js';
import { requireGame } from '../../engine/turns/registry.js';
import { MOST_SEATS, seatsOf } from '../../engine/turns/seats.js';
import { levelUnder, MAX_STRENGTH } from '../../engine/turns/strength.js';
import { dayNotBegun } from '../puzzles/day-not-begun.js';
import { challengeDay } from './challenge-day.js';
import type { Caller, Context } from '../http/context.js';
import { KIB, route } from '../routing/route.js';
import { today } from '../puzzles/boards.js';
import type { Services } from '../services/services.js';
import { storeOnce } from '../services/store-once.js';
import { clientKey } from '../support/text.js';
import { iso } from '../support/time.js';
import type { Recorded } from '../wire/index.js';
import { SLOW_TIME_LIMIT } from '../workers/pool.js';
import { addRecord, bareResult, hasRecord, type GameRecord } from '../record-store/records.js';

const seat = z
  .int()
  .min(0)
  .max(MOST_SEATS - 1);
const stopped = z.object({ seat, spentMs: z.number().min(0) }).optional();
const strength = z.int().min(0).max(MAX_STRENGTH);

const localGame = z
  .object({
    key: clientKey,
    game: z.string(),
    options: z.unknown().default({}),
    seed: z.union([z.string(), z.number()]),
    moves: z.array(z.unknown()).max(MOST_MOVES),
    movers: z.array(seat).max(MOST_MOVES).optional(),
    moveTimes: z.array(z.number().min(0)).max(MOST_MOVES).optional(),
    ending: z
      .union([
        z.object({ reason: z.enum(['resigned', 'timeout']), seat, stopped }),
        z.object({ reason: z.literal('agreed'), stopped }),
      ])
      .nullable()
      .default(null),
    mode: z.enum(['computer', 'local']),
    computer: z
      .object({
        seat: z.union([seat, z.array(seat).min(1).max(MOST_SEATS)]),
        level: z.enum(LEVELS),
        version: z.int().min(0),
        strength: strength.optional(),
      })
      .optional(),
    assisted: z.boolean(),
    finishedAt: z.iso.datetime({ offset: true }),
  })
  .refine(({ mode, computer }) => (mode === 'computer') === (computer !== undefined), {
    path: ['computer'],
    error: 'must be given in mode "computer", and only there',
  });

async function recordOf(services: Services, senderId: string, sent: z.infer<typeof localGame>) {
  const { clock, config, workers } = services;
  const { key, game, options, moves, movers, moveTimes, ending, mode, computer } = sent;
  const computers = [computer?.seat ?? []].flat();
  const stored = { options, seed: parseSeed(sent.seed), moves, movers, moveTimes, computers, ending };
  const input = { game, stored, computer, assisted: sent.assisted, budgetMs: SLOW_TIME_LIMIT / 2 };
  const checked = await (computer
    ? workers.runSlow('checkRecord', input)
    : workers.run('checkRecord', input));
  const played = {
    ...sent,
    options: checked.options,
    seed: stored.seed,
    computers,
    level: computer?.level ?? null,
  };
  const day = challengeDay(played, config.timeZone);
  if (day && day > today(services)) throw dayNotBegun(day);
  // The computer agrees to stop whenever it is asked, and its flag falls only if its device holds it up.
  const stoppedEarly =
    ending !== null && computers.some((each) => ending.reason === 'agreed' || ending.seat === each);
  return {
    game,
    options: checked.options,
    mode,
    source: { senderId, key, replay: checked.replay, isChallenge: day !== undefined },
    players: seatsOf(checked.options).map((each) => (computers.includes(each) ? null : senderId)),
    // The replay vouches for the strength, not for the level that was sent beside it.
    computer:
      computer?.strength === undefined ? computer : { ...computer, level: levelUnder(computer.strength) },
    result: checked.result,
    assisted: sent.assisted || oddsOf(checked.options) !== null || stoppedEarly,
    verified: checked.verdict === 'verified',
    disproved: checked.verdict === 'disproved',
    finishedAt: iso(clock.dateOf(sent.finishedAt)),
  } satisfies GameRecord;
}

interface Sending {
  services: Services;
  caller: Caller;
  body: { key: string };
  ctx: Context;
}

/** 201 the first time a member sends a key. */
async function takeRecord(
  sending: Sending,
  check: () => GameRecord | Promise<GameRecord>,
): Promise<Recorded> {
  const { services, caller, body, ctx } = sending;
  const receipt = await storeOnce<GameRecord, Recorded>(services, {
    lock: `record ${body.key} ${caller.user.id}`,
    find: async (db) => ((await hasRecord(db, caller.user.id, body.key)) ? { recorded: false } : undefined),
    check,
    store: async (trx, record) => ({ recorded: await addRecord(trx, record) }),
  });
  if (receipt.recorded) ctx.status = 201;
  return receipt;
}

export const recordRoutes = [
  route({
    method: 'POST',
    path: '/records',
    access: 'member',
    summary: 'Keep a turn game that was finished on a device, once it replays',
    body: localGame,
    bodyLimit: 512 * KIB,
    handle: (call) => takeRecord(call, () => recordOf(call.services, call.caller.user.id, call.body)),
  }),
  route({
    method: 'POST',
    path: '/computer-results',
    access: 'member',
    summary: 'Keep a bare result against the computer, as the TV reports it',
    body: z.object({
      key: clientKey,
      game: z.string(),
      level: z.enum(LEVELS),
      result: z.enum(['won', 'lost', 'drawn']),
      strength: strength.nullish(),
    }),
    handle(call) {
      const { body, caller, services } = call;
      const sent = { ...body, senderId: caller.user.id, finishedAt: iso(services.now()) };
      return takeRecord(call, () => bareResult({ ...sent, game: requireGame(body.game).id }));
    },
  }),
];
