import type { Random } from '../core/random.js';
import type { Outcome } from './seats.js';

// A strength from 0 to 100, which is chosen by hand or, for "Match me", follows a member's results.

export const MAX_STRENGTH = 100;

/** The strength at which it plays exactly as each level does. At 0 every move is a small child's. */
export const STRENGTH_OF = { easy: 30, normal: 60, hard: MAX_STRENGTH } as const;
type Anchor = keyof typeof STRENGTH_OF;

/**
 * The level that a game at this strength is filed under: the highest that it reaches. Below easy, "Match me" still
 * counts as easy, since its player had to lose their way down to it.
 */
export function levelUnder(strength: number, byHand = false): Anchor | 'beginner' {
  if (strength >= STRENGTH_OF.normal) return strength >= STRENGTH_OF.hard ? 'hard' : 'normal';
  return byHand && strength < STRENGTH_OF.easy ? 'beginner' : 'easy';
}

/** Who makes one move: either of the two players that the strength lies between, the nearer more often. */
export function playerAt(strength: number, random: Random): Anchor | 'child' {
  const { easy, normal, hard } = STRENGTH_OF;
  const reaches = (low: number, high: number) => random() < (strength - low) / (high - low);
  if (strength < easy) return reaches(0, easy) ? 'easy' : 'child';
  if (strength < normal) return reaches(easy, normal) ? 'normal' : 'easy';
  return reaches(normal, hard) ? 'hard' : 'normal';
}

/** Where one member stands in one game. */
export interface MatchMeStrength {
  /** What the next game is played at. */
  readonly strength: number;
  /** The games played so far, counted up to `SETTLING_GAMES`. */
  readonly games: number;
}

export const FIRST_STRENGTH: MatchMeStrength = { strength: 20, games: 0 };

/** The first steps are long, to find a player's place within an evening. */
const FIRST_STEPS = [18, 16, 14, 12, 10, 8, 6];
const SETTLED_STEP = 4;
export const SETTLING_GAMES = FIRST_STEPS.length;

export interface MatchedGame {
  readonly outcome: Outcome;
  readonly assisted: boolean;
}

/** Up after a win and down after a loss, by equal steps, so it rests where both are as likely. A win with help proves nothing. */
export function strengthAfter(
  { strength, games }: MatchMeStrength,
  { outcome, assisted }: MatchedGame,
): MatchMeStrength {
  const direction = outcome === 'lost' ? -1 : outcome === 'won' && !assisted ? 1 : 0;
  const moved = strength + direction * (FIRST_STEPS[games] ?? SETTLED_STEP);
  return { strength: Math.min(MAX_STRENGTH, Math.max(0, moved)), games: Math.min(SETTLING_GAMES, games + 1) };
}
