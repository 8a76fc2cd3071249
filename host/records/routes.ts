import { parseSeed } from '../../engine/core/seed.js';
import { oddsOf } from '../../engine/turns/odds.js';
import { requireGame } from '../../engine/turns/registry.js';
import { seatsOf } from '../../engine/turns/seats.js';
import { levelUnder } from '../../engine/turns/strength.js';
import type { Caller, Context } from '../http/context.js';
import { today } from '../puzzles/boards.js';
import { dayNotBegun } from '../puzzles/day-not-begun.js';
import { addRecord, bareResult, hasRecord, type GameRecord } from '../record-store/records.js';
import { KIB, route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { storeOnce } from '../services/store-once.js';
import { closeFinished, placeOfFinished } from '../shelf/store.js';
import { iso } from '../support/time.js';
import type { Person, Recorded, RecordRequest } from '../wire/index.js';
import { SLOW_TIME_LIMIT } from '../workers/pool.js';
import { challengeDay } from './challenge-day.js';
import { sittersOf } from './sitters.js';

interface Taken extends GameRecord {
  /** The members that it names, of whom the host may not have heard yet. */
  named?: readonly Person[];
}

async function recordOf(services: Services, sender: Person, sent: RecordRequest) {
  const senderId = sender.id;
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
  const sitters = await sittersOf(services, sender, checked.options, sent.sitters);
  return {
    game,
    options: checked.options,
    mode,
    source: { senderId, key, replay: checked.replay, isChallenge: day !== undefined },
    named: sitters?.filter((person) => person !== null),
    players:
      sitters?.map((person) => person?.id ?? null) ??
      seatsOf(checked.options).map((each) => (computers.includes(each) ? null : senderId)),
    // The replay vouches for the strength, not for the level that was sent beside it.
    computer:
      computer?.strength === undefined
        ? computer
        : { ...computer, level: levelUnder(computer.strength, computer.byHand) },
    result: checked.result,
    assisted: sent.assisted || oddsOf(checked.options) !== null || stoppedEarly,
    verified: checked.verdict === 'verified',
    disproved: checked.verdict === 'disproved',
    finishedAt: iso(clock.dateOf(sent.finishedAt)),
  } satisfies Taken;
}

interface Sending {
  services: Services;
  caller: Caller;
  body: { key: string };
  ctx: Context;
}

/** 201 the first time a member sends a key. */
async function takeRecord(sending: Sending, check: () => Taken | Promise<Taken>): Promise<Recorded> {
  const { services, caller, body, ctx } = sending;
  const receipt = await storeOnce<Taken, Recorded>(services, {
    lock: `record ${body.key} ${caller.user.id}`,
    find: async (db) => ((await hasRecord(db, caller.user.id, body.key)) ? { recorded: false } : undefined),
    check,
    async store(trx, record) {
      for (const person of record.named ?? []) await services.members.introduce(trx, person);
      return { recorded: await addRecord(trx, record) };
    },
  });
  if (receipt.recorded) ctx.status = 201;
  return receipt;
}

export const recordRoutes = [
  route('POST /records', {
    access: 'member',
    summary: 'Keep a turn game that was finished on a device, once it replays',
    bodyLimit: 512 * KIB,
    async handle(call) {
      const { services, caller, body: sent } = call;
      const { user } = caller;
      // Two copies that are finished at once must not both pass for the only one.
      return services.locks.hold(`finish ${sent.key} ${user.id}`, async () => {
        // One copy of a game shows what lies ahead in the other, as a takeback would.
        const { id, forked } = await placeOfFinished(services, user.id, sent);
        const body = { ...sent, key: id, assisted: sent.assisted || forked };
        return takeRecord({ ...call, body }, async () => {
          const record = await recordOf(services, user, body);
          // Only now, so that a result which is refused leaves its game on the shelf.
          await closeFinished(services, user.id, sent);
          return record;
        });
      });
    },
  }),
  route('POST /computer-results', {
    access: 'member',
    summary: 'Keep a bare result against the computer, as the TV reports it',
    handle(call) {
      const { body, caller, services } = call;
      const sent = { ...body, senderId: caller.user.id, finishedAt: iso(services.now()) };
      return takeRecord(call, () => bareResult({ ...sent, game: requireGame(body.game).id }));
    },
  }),
];
