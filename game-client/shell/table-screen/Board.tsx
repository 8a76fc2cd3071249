import type { ReadonlySignal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { SequenceError } from '../../../engine/turns/match.js';
import type { Rect } from '../../../scenes/stage/geometry.js';
import type { BoardFrame, Submit } from '../../../scenes/turns/board-scene.js';
import { explain } from '../../platform/net/errors.js';
import { loadSounds, playSound } from '../../platform/sound/sound.js';
import { notify } from '../../platform/ui/notify.js';
import { gameName } from '../../platform/words/words.js';
import { stageServices } from '../play/services.js';
import { StageView } from '../play/StageView.js';
import type { DraftMove } from '../table/draft-move.js';
import type { Table } from '../table/table.js';
import type { Kit } from './kit.js';
import { BoardFaces, type Seating } from './Players.js';

interface BoardProps {
  readonly kit: Kit;
  readonly table: Table;
  readonly frame: ReadonlySignal<BoardFrame>;
  readonly players: Seating;
  /** Holds a move until it is confirmed, where the frame asks for that. */
  readonly draft?: DraftMove;
  /** The scene's note while it holds the table, and then `null`. */
  readonly onHeld: (note: string | null) => void;
}

/** Seats a game's scene at a table. */
export function Board({ kit, table, frame, players, draft, onHeld }: BoardProps) {
  const { game, look, t } = kit;
  const services = useMemo(() => stageServices(game.id, 'table', table.id), [table]);
  const label = useMemo(() => t('board', { game: gameName(game.id) }), [kit]);
  const [squares, setSquares] = useState<readonly Rect[]>([]);
  const play = (move: object) =>
    table.play(move).then(
      () => true,
      (error: unknown) => {
        // A double tap's second move is out of turn, and deserves no scolding.
        if (error instanceof SequenceError) return false;
        playSound('table.refuse');
        notify(explain(error, game.id));
        return false;
      },
    );
  const submit: Submit = (move, isConfirmed) =>
    draft && (draft.doubts(move) || (frame.peek().confirms && !isConfirmed))
      ? draft.ask(move).then((isWanted) => isWanted && play(move))
      : play(move);
  const hold = (note: string | null) => {
    table.hold?.(note !== null);
    onHeld(note);
  };
  const create = (signal: AbortSignal) => {
    const scene = look.createScene(services);
    scene.onMove(submit);
    scene.onTableHeld(hold);
    scene.onFacesPlaced(setSquares);
    scene.show(frame.peek());
    // In a microtask, so that a scene which plays from inside `advance` is not entered twice.
    const stopFollowing = frame.subscribe((next) => queueMicrotask(() => scene.show(next)));
    signal.addEventListener('abort', stopFollowing);
    signal.addEventListener('abort', () => hold(null));
    return scene;
  };
  const loadSoundsOnceDrawn = () => requestAnimationFrame(() => setTimeout(() => loadSounds(...kit.sounds)));
  return (
    <>
      <StageView label={label} services={services} create={create} onStaged={loadSoundsOnceDrawn} />
      <BoardFaces kit={kit} state={table.state.value} players={players} squares={squares} />
    </>
  );
}
