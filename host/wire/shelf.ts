import { z } from 'zod';
import { LONGEST_SAVE, LONGEST_TRAIL } from '../../engine/shelf/limits.js';
import { MOST_MOVES } from '../../engine/turns/match.js';
import { MAX_STRENGTH } from '../../engine/turns/strength.js';
import { clientKey, count, day, level, time, type Endpoints } from './fields.js';

export const trail = z
  .string()
  .max(LONGEST_TRAIL)
  .regex(/^(?:[0-9a-z]{4})+$/, 'must be marks of four of a-z 0-9')
  .describe('A mark for each step of play. A later copy of a save begins with the trail of an earlier one.');

export const SaveFacts = z.object({
  moves: count.max(MOST_MOVES).optional().describe('Of a turn game.'),
  computer: z
    .object({ level, strength: count.max(MAX_STRENGTH).optional(), byHand: z.literal(true).optional() })
    .optional(),
  challenge: day.optional().describe('The day whose challenge it is.'),
  puzzle: z
    .string()
    .regex(/^[\w-]{1,40}$/, 'must be 1 to 40 of A-Z a-z 0-9 _ -')
    .optional()
    .describe('The id of a puzzle, or the date of a daily one.'),
});
export type SaveFacts = z.infer<typeof SaveFacts>;

const caption = { game: z.string().max(40), facts: SaveFacts, playedAt: time };
const revision = z.string().describe('Changes whenever the save does.');
const forked = z.boolean().describe('Two devices have played on from one save, so neither game is rated.');
const contents = {
  trail,
  spent: count.describe('Milliseconds on its clock. Of two copies at one step, the one with more is kept.'),
  text: z.string().max(LONGEST_SAVE).nullable().describe('As the device wrote it. Null once it is closed.'),
};

export const SaveSummary = z.object({ id: clientKey, ...caption, revision });
export type SaveSummary = z.infer<typeof SaveSummary>;

export const Shelf = z.object({
  member: z.string(),
  saves: z.array(SaveSummary).describe('The last played first.'),
});
export type Shelf = z.infer<typeof Shelf>;

export const Save = SaveSummary.extend({ ...contents, forked });
export type Save = z.infer<typeof Save>;

export const SaveRequest = z.object({
  member: z.string().describe('Whose it is, since a device may have changed hands.'),
  ...caption,
  ...contents,
  forked: forked.default(false),
});
export type SaveRequest = z.input<typeof SaveRequest>;

export const SaveReceipt = z.object({
  id: clientKey.describe('A new one if this copy has parted from the one that the host had.'),
  forked,
  playedAt: time,
  revision: revision.nullable().describe('Null for a parted copy that the shelf has no room for.'),
  later: z
    .object({ facts: SaveFacts, ...contents })
    .optional()
    .describe('The host’s copy, if that is ahead.'),
});
export type SaveReceipt = z.infer<typeof SaveReceipt>;

/** The stream's `save` event, for the save's owner. */
export interface SaveEvent {
  readonly id: string;
  /** `null` once it is closed. */
  readonly revision: string | null;
}

export const shelfEndpoints = {
  'GET /saves': { answer: Shelf },
  'GET /saves/:id': { answer: Save },
  'POST /saves/:id': { body: SaveRequest, answer: SaveReceipt },
} satisfies Endpoints;
