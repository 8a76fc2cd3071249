import type { Seed } from '../../engine/core/seed.js';
import { dayNumber } from '../../engine/puzzles/daily.js';
import { dateIn } from '../../engine/puzzles/date-in.js';
import { isChallengeOf } from '../../engine/turns/challenge.js';
import type { Seat } from '../../engine/turns/contract.js';
import { findChallenge } from '../../engine/turns/registry.js';
import { DAY, iso } from '../support/time.js';

interface Played {
  game: string;
  options: object;
  seed: Seed;
  computers: readonly Seat[];
  level: string | null;
  finishedAt: string;
}

/** The day whose challenge this game was. One that was played ahead of its day is none. */
export function challengeDay(played: Played, timeZone: string): string | undefined {
  const { game, seed, finishedAt } = played;
  const challenge = findChallenge(game);
  if (!challenge || typeof seed !== 'number') return undefined;
  if (!(seed >= 0 && seed <= dayNumber(dateIn(timeZone, Date.parse(finishedAt))))) return undefined;
  const day = iso(seed * DAY).slice(0, 10);
  return isChallengeOf(challenge, day, played) ? day : undefined;
}
