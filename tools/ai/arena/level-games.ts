import { at } from '../../../engine/core/lists.js';
import { mixSeed } from '../../../engine/core/random.js';
import type { BudgetedLevel } from '../../../engine/turns/computer.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import type { Pair } from '../../../engine/turns/two-seats.js';
import { playGame, RANDOM_OPENING } from './duel.js';
import { playerNamed } from './players.js';

export interface SampleGame {
  readonly options: object;
  readonly moves: readonly object[];
}

/** Game `index` of a seeded series between two levels. A game with several rule sets takes them in turn. */
export async function levelGame(
  game: GameDefinition,
  levels: Pair<BudgetedLevel>,
  seed: number,
  index: number,
): Promise<SampleGame> {
  const ruleSets = game.optionFields.find(({ key }) => key === 'rules')?.choices;
  const options = optionsFrom(game, ruleSets && { rules: at(ruleSets, index % ruleSets.length).id });
  const terms = { game, options, ms: 0 };
  const players = [await playerNamed(levels[0], terms), await playerNamed(levels[1], terms)] as const;
  const { moves } = await playGame(
    { terms, players, seed: mixSeed(seed, index), opening: RANDOM_OPENING },
    index,
  );
  return { options, moves };
}
