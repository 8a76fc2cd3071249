import type { Random } from '../core/random.js';
import { randomFor, type Seed } from '../core/seed.js';
import { dayNumber } from '../puzzles/daily.js';
import type { ReplayableLevel } from './computer.js';
import type { Seat } from './contract.js';

/** A game against the computer that is set by the date, and so is the same for everyone. */
export interface Challenge {
  readonly game: string;
  readonly computer: { readonly seat: Seat; readonly level: ReplayableLevel };
  /** What it draws for a day must never change: stored wins are recognised by it. */
  drawOptions(random: Random): object;
}

/** The seed is the day's number, so a saved game or a record says by itself which day it belongs to. */
export function challengeOn(challenge: Challenge, date: string): { options: object; seed: number } {
  const seed = dayNumber(date);
  return { options: challenge.drawOptions(randomFor(seed, 0)), seed };
}

/** Whether a game was set up as the challenge of that date. */
export function isChallengeOf(
  challenge: Challenge,
  date: string,
  played: { options: object; seed: Seed; computers: readonly Seat[]; level: string | null },
): boolean {
  const { options, seed } = challengeOn(challenge, date);
  return (
    played.seed === seed &&
    played.computers.includes(challenge.computer.seat) &&
    played.level === challenge.computer.level &&
    JSON.stringify(played.options) === JSON.stringify(options)
  );
}
