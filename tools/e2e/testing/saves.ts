import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { stepTo } from '../../../engine/shelf/trail.js';
import type { StoredMatch } from '../../../engine/turns/match.js';
import type { Person, RecordRequest } from '../../../host/wire/index.js';

/** A visit's script that leaves a game on the device: by default, `person` in seat 0 against the normal computer. */
export function savedGame(
  person: Person,
  game: string,
  { options, seed, moves, movers }: Pick<StoredMatch, 'options' | 'seed' | 'moves' | 'movers'>,
  computer: RecordRequest['computer'] | null = { seat: 1, level: 'normal', version: 0 },
): string {
  const id = randomUUID();
  const save = {
    ...{ format: 1, key: id, computer },
    ...{
      options,
      seed,
      moves,
      movers,
      moveTimes: [],
      ending: null,
      takebacks: 0,
      turnStartedAt: 0,
      savedAt: 0,
    },
  };
  // Until it is played on, it is this device's alone.
  const kept = {
    ...{ id, game, facts: { moves: moves.length }, playedAt: new Date().toISOString(), spent: 0 },
    ...{ trail: stepTo('', id), text: JSON.stringify(save), closed: false, forked: false, untouched: true },
  };
  const key = `isputnik-games:member:${encodeURIComponent(person.id)}:shelf:${id}`;
  return `if (origin !== 'null') localStorage[${JSON.stringify(key)}] ??= ${JSON.stringify(JSON.stringify(kept))}`;
}

/** An expression for a page: the parsed text of a game's last played save on that device, or `null`. */
export const latestSave = (game: string): string => `JSON.parse(
  Object.entries(localStorage)
    .filter(([key]) => key.includes(':shelf:'))
    .map(([, text]) => JSON.parse(text))
    .filter((save) => save.game === ${JSON.stringify(game)})
    .sort((a, b) => b.playedAt.localeCompare(a.playedAt))[0]?.text ?? 'null'
)`;

const PATIENCE_MS = 30_000;

/** Reads until the value is as wanted. */
export async function readUntil<T>(read: () => Promise<T>, isWanted: (value: T) => boolean): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (isWanted(value)) return value;
    if (Date.now() > deadline) throw new Error(`It is still ${JSON.stringify(value)}.`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** A page's policy does not let it wait on an expression itself. */
export const savedOnce = (page: Page, game: string, isWanted: (save: StoredMatch) => boolean) =>
  readUntil(
    () => page.evaluate<StoredMatch | null>(latestSave(game)),
    (save) => save !== null && isWanted(save),
  );

/** A visit's script: each new game on the device gets the secret that is this byte, repeated. */
export const fixedSecret = (byte: number): string =>
  `crypto.getRandomValues = (bytes) => bytes.fill(${byte})`;
