import type { ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { SequenceError } from '../../engine/turns/match.js';
import type { BoardFrame } from '../../scenes/turns/board-scene.js';
import { explain } from '../net/errors.js';
import { stageServices } from '../play/services.js';
import { StageView } from '../play/StageView.js';
import { playSound } from '../sound/sound.js';
import type { Table } from '../table/table.js';
import { notify } from '../ui/notify.js';
import { gameName } from '../words/words.js';
import type { Kit } from './kit.js';

/** Seats a game's scene at a table. */
export function Board({ kit, table, frame }: { kit: Kit; table: Table; frame: ReadonlySignal<BoardFrame> }) {
  const { game, look, t } = kit;
  const services = useMemo(() => stageServices(game.id, 'table', table.id), [table]);
  const submit = (move: object) =>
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
  const create = (signal: AbortSignal) => {
    const scene = look.createScene(services);
    scene.onMove(submit);
    scene.show(frame.peek());
    // In a microtask, so that a scene which plays from inside `advance` is not entered twice.
    const stopFollowing = frame.subscribe((next) => queueMicrotask(() => scene.show(next)));
    signal.addEventListener('abort', stopFollowing);
    return scene;
  };
  return <StageView label={t('board', { game: gameName(game.id) })} services={services} create={create} />;
}
