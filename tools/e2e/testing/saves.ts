import type { StoredMatch } from '../../../engine/turns/match.js';
import type { Person, RecordRequest } from '../../../host/wire/index.js';

/** A visit's script that leaves a game on the device: by default, `person` in seat 0 against the normal computer. */
export function savedGame(
  person: Person,
  game: string,
  { options, seed, moves, movers }: Pick<StoredMatch, 'options' | 'seed' | 'moves' | 'movers'>,
  computer: RecordRequest['computer'] | null = { seat: 1, level: 'normal', version: 0 },
): string {
  const save = {
    ...{ format: 1, key: 'a-saved-game', computer },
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
  const key = `isputnik-games:member:${encodeURIComponent(person.id)}:save:${game}`;
  return `if (origin !== 'null') localStorage[${JSON.stringify(key)}] ??= ${JSON.stringify(JSON.stringify(save))}`;
}

/** A visit's script: each new game on the device gets the secret that is this byte, repeated. */
export const fixedSecret = (byte: number): string =>
  `crypto.getRandomValues = (bytes) => bytes.fill(${byte})`;
