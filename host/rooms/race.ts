import { randomInt } from 'node:crypto';
import { MAX_LOG_ENTRIES } from '../../engine/arcade/contract.js';
import { findArcadeGame } from '../../engine/arcade/registry.js';
import { asList } from '../../engine/core/parse.js';
import { FEWEST_SEATS, MOST_SEATS, ranksBy, withSeat } from '../../engine/turns/seats.js';
import { takeRun } from '../arcade/results.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { isIn, roundInPlay, withRound, type StoredRoom, type StoredRound } from '../room-store/room.js';
import type { Services } from '../services/services.js';
import { MINUTE } from '../support/time.js';
import type { Person, RoundRequest } from '../wire/index.js';
import { tell } from './present.js';

const SEEDS = 2 ** 32;
/** A page reports while its run is going, so one that is silent for this long is paused, locked or gone. */
const OUT_AFTER = MINUTE;

export function newRace({ game, variant }: RoundRequest, people: readonly Person[]) {
  const variants = findArcadeGame(game)?.variants ?? [];
  const chosen = variants.find((each) => each === (variant ?? each));
  if (!chosen)
    throw new Refusal(400, 'invalid-request', `The variant must be one of ${variants.join(', ')}.`);
  if (people.length < FEWEST_SEATS) throw new Refusal(409, 'too-few-people', 'A race needs two people.');
  const racers = people.slice(0, MOST_SEATS).map(({ id }) => id);
  return {
    game,
    people: racers,
    race: { variant: chosen, seed: randomInt(SEEDS), scores: racers.map(() => null) },
  };
}

/** A race is over when nobody is still in. Whoever handed in no run is last, and with no run at all it is void. */
export function settledRace({ rooms }: Services, room: StoredRoom, round: StoredRound): StoredRoom {
  const presence = rooms.presenceIn(room.code);
  const scores = round.race?.scores ?? [];
  const isStillIn = (id: string | null, seat: number) =>
    id !== null &&
    isIn(room, id) &&
    scores[seat] === null &&
    presence.runOf(round.number, seat).silentMs < OUT_AFTER;
  if (round.people.some(isStillIn)) return room;
  if (scores.every((score) => score === null)) return withRound(room, { ...round, stopped: true });
  return withRound(room, { ...round, ranks: ranksBy(scores.map((score) => (score === null ? 1 : -score))) });
}

function requireRacer({ rounds }: StoredRoom, { user }: Caller, number: number) {
  const round = rounds[number - 1];
  const seat = round?.people.indexOf(user.id) ?? -1;
  if (!round?.race || seat < 0) throw new Refusal(409, 'not-racing', 'You are not in that race.');
  return { round, race: round.race, seat };
}

/** For the big screen only: no rank comes of it. */
export function noteScore(
  services: Services,
  caller: Caller,
  room: StoredRoom,
  number: number,
  score: number,
): void {
  const { round, race, seat } = requireRacer(room, caller, number);
  if (round !== roundInPlay(room) || race.scores[seat] !== null) return;
  services.rooms.presenceIn(room.code).noteScore(number, seat, score);
  tell(services, { kind: 'score', code: room.code, round: number, seat, score });
}

/** A member's run goes on their board as any other does, even if it comes too late for the race. Only the first counts. */
export async function finishRun(
  services: Services,
  caller: Caller,
  room: StoredRoom,
  { round: number, log }: { round: number; log: readonly unknown[] },
): Promise<StoredRoom> {
  const { round, race, seat } = requireRacer(room, caller, number);
  if (race.scores[seat] !== null) return room;
  asList(log, 'The log', 0, MAX_LOG_ENTRIES);
  const run = { game: round.game, variant: race.variant, seed: race.seed, log };
  const { score } =
    caller.user.role === 'guest'
      ? await services.workers.run('checkSentRun', { ...run, earlier: [] })
      : await takeRun(services, caller, { ...run, key: `race-${room.code}-${number}` }, { isRace: true });
  return services.rooms.change(room.code, (latest) => {
    const racing = roundInPlay(latest);
    if (racing?.number !== number || racing.race?.scores[seat] !== null) return latest;
    const scored = { ...racing, race: { ...racing.race, scores: withSeat(racing.race.scores, seat, score) } };
    return settledRace(services, withRound(latest, scored), scored);
  });
}
