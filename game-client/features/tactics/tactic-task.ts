import { computed } from '@preact/signals';
import { nextMove, tryMove, type Solving, type Tactic } from '../../../engine/puzzles/tactics/rules.js';
import type { TacticsGame } from '../../../engine/puzzles/tactics/rules.js';
import type { ActivePuzzle } from '../puzzles/active-puzzle.js';
import type { BoardTask } from './board-puzzle.js';

export const tacticOf = ({ puzzle }: ActivePuzzle) => puzzle as Tactic;

/** A tactic on the board, with the page keeping its work and counting its hints and wrong moves. */
export function tacticTask(game: TacticsGame, activePuzzle: ActivePuzzle): BoardTask {
  const tactic = tacticOf(activePuzzle);
  const work = computed(() => activePuzzle.frame.value.work as Solving);
  return {
    id: activePuzzle.address.place.id,
    game: game.board,
    options: game.board.parseOptions(tactic.options),
    before: [tactic.lead],
    progress: computed(() => ({
      line: work.value.moves,
      next: nextMove(game, tactic, work.value) ?? undefined,
    })),
    attempt(move) {
      const tried = tryMove(game, tactic, work.peek(), move);
      if (tried) activePuzzle.write(tried.work);
      else activePuzzle.charge('tries');
      return tried !== null;
    },
    onHint: () => activePuzzle.charge('hints'),
  };
}
