import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { at } from '../../../engine/core/lists.js';
import { stepTo } from '../../../engine/shelf/trail.js';
import { challengeOn } from '../../../engine/turns/challenge.js';
import { loadPart } from '../../../engine/turns/games.js';
import type { StoredMatch } from '../../../engine/turns/match.js';
import { requireGame } from '../../../engine/turns/registry.js';
import { ranksOf } from '../../../engine/turns/seats.js';
import { playAtRandom } from '../../../engine/turns/testing/random-play.js';
import type { Person, RecordRequest, SaveFacts, Shelf } from '../../../host/wire/index.js';
import { DEV_MODE, type Rig } from './rig.js';

/** A visit's script that leaves a game on the device: by default, `person` in seat 0 against the normal computer. */
export function savedGame(
  person: Person,
  game: string,
  { options, seed, moves, movers }: Pick<StoredMatch, 'options' | 'seed' | 'moves' | 'movers'>,
  computer: RecordRequest['computer'] | null = { seat: 1, level: 'normal', version: 0 },
  facts: SaveFacts = {},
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
    ...{ id, game, facts: { moves: moves.length, ...facts }, playedAt: new Date().toISOString(), spent: 0 },
    ...{ trail: stepTo('', id), text: JSON.stringify(save), closed: false, forked: false, untouched: true },
  };
  const key = `isputnik-games:member:${encodeURIComponent(person.id)}:shelf:${id}`;
  return `if (origin !== 'null') localStorage[${JSON.stringify(key)}] ??= ${JSON.stringify(JSON.stringify(kept))}`;
}

/** A visit's script that leaves today's checkers challenge on the device, won by luck in so many moves. */
export async function wonChallenge(person: Person): Promise<{ script: string; date: string; moves: number }> {
  const [game, challenge] = [requireGame('checkers'), await loadPart('checkers', 'challenge')];
  const date = new Date().toISOString().slice(0, 10);
  const { options, seed } = challengeOn(challenge, date);
  for (let dice = 0; ; dice++) {
    const played = playAtRandom(game, options, seed, dice);
    const { status } = at(played.states, played.moves.length);
    if (status.kind !== 'finished' || at(ranksOf(status), challenge.computer.seat) === 1) continue;
    const script = savedGame(
      person,
      game.id,
      played,
      { ...challenge.computer, version: 0 },
      { challenge: date },
    );
    return { script, date, moves: played.movers.filter((seat) => seat !== challenge.computer.seat).length };
  }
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

/** The saves that the host keeps for the first of the family, once they are as wanted. */
export const shelfOnce = (rig: Rig, isWanted: (saves: Shelf['saves']) => boolean) =>
  readUntil(async () => (await rig.api(at(rig.family, 0)).get<Shelf>('/saves')).body.saves, isWanted);

/** A visit's script: each new game on the device gets the secret that is this byte, repeated. */
export const fixedSecret = (byte: number): string =>
  `crypto.getRandomValues = (bytes) => bytes.fill(${byte})`;

/** For `useRig`: the settings of a host in dev mode that does the same for each match. */
export const fixedDeals = (byte: number): NodeJS.ProcessEnv => ({ ...DEV_MODE, FIXED_DEAL: String(byte) });
