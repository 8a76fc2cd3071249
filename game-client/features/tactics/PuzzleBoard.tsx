import { computed, useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { BoardFrame } from '../../../scenes/turns/board-scene.js';
import { gameName } from '../../platform/words/words.js';
import type { Choices } from '../../shell/play/choices.js';
import { stageServices } from '../../shell/play/services.js';
import { StageView } from '../../shell/play/StageView.js';
import type { Kit as BoardKit } from '../../shell/table-screen/kit.js';
import { frameOf } from '../../shell/table-screen/TableScreen.js';
import { useCommentary } from '../../shell/table-screen/useCommentary.js';
import type { BoardPuzzle } from './board-puzzle.js';

function frameAt(
  kit: BoardKit,
  { table, task, hint, verdict }: BoardPuzzle,
  preferences: Choices,
): BoardFrame {
  const state = table.state.value;
  const hinted = state.mover === null ? 'none' : hint.value;
  return {
    ...frameOf(kit, state, preferences, false),
    confirms: false,
    suggestion: hinted === 'none' ? undefined : task.progress.value.next,
    suggestsPiece: hinted === 'piece',
    verdict: verdict.value,
  };
}

interface PuzzleBoardProps {
  readonly kit: BoardKit;
  readonly puzzle: BoardPuzzle;
  /** The member's preferences for the game's board. */
  readonly choices: Choices;
  /** What the page's note says, to be read out with the moves. */
  readonly said: string;
}

/** Seats a game's own scene at a puzzle. */
export function PuzzleBoard({ kit, puzzle, choices, said }: PuzzleBoardProps) {
  const { game, look, t } = kit;
  const { table } = puzzle;
  const services = useMemo(() => stageServices(game.id, 'table', table.id), [puzzle]);
  const preferences = useSignal(choices);
  useEffect(() => void (preferences.value = choices), [choices]);
  useEffect(() => () => puzzle.stop(), [puzzle]);
  useCommentary(kit, table.state.value, said);
  const create = (signal: AbortSignal) => {
    const scene = look.createScene(services);
    const frame = computed(() => frameAt(kit, puzzle, preferences.value));
    // Only a second tap, when the move has gone already, is refused.
    scene.onMove((move) =>
      table.play(move).then(
        () => true,
        () => false,
      ),
    );
    scene.show(frame.peek());
    signal.addEventListener(
      'abort',
      frame.subscribe((next) => queueMicrotask(() => scene.show(next))),
    );
    return scene;
  };
  const label = t('board', { game: gameName(game.id) });
  return <StageView label={label} services={services} create={create} onStaged={() => puzzle.start()} />;
}
