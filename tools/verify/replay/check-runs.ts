import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { findArcadeGame } from '../../../engine/arcade/registry.js';
import { parseRecording, replay, stateAt } from '../../../engine/arcade/replay.js';
import { RuleError } from '../../../engine/core/rule-error.js';

const runSchema = z.looseObject({
  game: z.string(),
  ticks: z.number().optional(),
  score: z.number().optional(),
  checkpoints: z.array(z.looseObject({ tick: z.number() })).default([]),
});

export const runFileSchema = z.object({ runs: z.array(runSchema).min(1) });

export interface Verdict {
  readonly summary: string;
  readonly faults: readonly string[];
}

/** A line for each field in which two objects differ. */
function differences(where: string, expected: object, actual: object): string[] {
  const [wanted, got] = [
    new Map<string, unknown>(Object.entries(expected)),
    new Map<string, unknown>(Object.entries(actual)),
  ];
  return [...new Set([...wanted.keys(), ...got.keys()])]
    .filter((key) => !isDeepStrictEqual(wanted.get(key), got.get(key)))
    .map(
      (key) =>
        `${where}: ${key} is ${JSON.stringify(got.get(key))}, expected ${JSON.stringify(wanted.get(key))}`,
    );
}

/** Replays a run, and compares it with whatever the file says of its end and its checkpoints. */
export function checkRun(run: z.infer<typeof runSchema>): Verdict {
  const game = findArcadeGame(run.game);
  if (!game) return { summary: run.game, faults: ['There is no such arcade game.'] };
  try {
    const recording = parseRecording(game, run);
    const end = replay(game, recording);
    const { score = end.score, ticks = end.ticks, checkpoints } = run;
    return {
      summary: `${game.id} ${recording.variant}: ${end.score} points, ${end.ticks} ticks, ${checkpoints.length} checkpoints`,
      faults: [
        ...checkpoints.flatMap((point) =>
          differences(`tick ${point.tick}`, point, stateAt(game, recording, point.tick)),
        ),
        ...differences('end', { score, ticks }, end),
      ],
    };
  } catch (error) {
    if (error instanceof RuleError) return { summary: game.id, faults: [error.message] };
    throw error;
  }
}
