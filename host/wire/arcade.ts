import { z } from 'zod';
import { clientKey, count, listOf, time, type Endpoints } from './fields.js';
import { Person } from './identity.js';

export const ArcadeReport = z.object({
  key: clientKey,
  game: z.string(),
  variant: z.string(),
  seed: z.number(),
  log: listOf(z.unknown()).describe('Pairs of a tick and an input. The host replays them for the score.'),
  finishedAt: time.optional().describe('By default, when it arrives.'),
});
export type ArcadeReport = z.input<typeof ArcadeReport>;

export const ArcadeReceipt = z.object({
  recorded: z.boolean(),
  score: count,
  best: count.describe('The member’s highest for this game and variant, this run included.'),
  run: count.describe('The stored run.'),
});
export type ArcadeReceipt = z.infer<typeof ArcadeReceipt>;

export const ArcadeRow = Person.extend({
  game: z.string(),
  variant: z.string(),
  best: count,
  played: count,
  at: time.describe('When the best was first reached.'),
  run: count.nullable().describe('The run to watch, or `null` for a score with no log that replays.'),
}).describe('A member’s best in one variant of one game.');
export type ArcadeRow = z.infer<typeof ArcadeRow>;

export const ArcadeStats = z.object({ all: z.array(ArcadeRow), month: z.array(ArcadeRow) });
export type ArcadeStats = z.infer<typeof ArcadeStats>;

export const ArcadeRun = ArcadeReport.omit({ key: true }).extend({
  id: count,
  member: Person,
  log: listOf(z.tuple([count, z.unknown()]).readonly()),
  score: count,
  ticks: count,
  finishedAt: time,
});
export type ArcadeRun = z.infer<typeof ArcadeRun>;

export const arcadeEndpoints = {
  'POST /arcade/scores': { body: ArcadeReport, answer: ArcadeReceipt },
  'GET /arcade/runs/:id': { answer: ArcadeRun },
} satisfies Endpoints;
