import { computed } from '@preact/signals';
import type { RefObject } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MemberProof } from '../../../host/wire/index.js';
import type { PuzzleFrame, PuzzleScene } from '../../../scenes/puzzles/puzzle-scene.js';
import { stageServices } from '../../shell/play/services.js';
import { StageView } from '../../shell/play/StageView.js';
import { gameName } from '../../platform/words/words.js';
import type { SheetKit } from './kit.js';
import type { ActivePuzzle } from './active-puzzle.js';
import { nameOf } from './addresses.js';

interface SheetProps {
  readonly kit: SheetKit;
  readonly activePuzzle: ActivePuzzle;
  /** Shown in place of the member's own work. */
  readonly reading: MemberProof | null;
  /** Is given the scene, for the page's Hint and tool buttons. */
  readonly sceneRef: RefObject<PuzzleScene>;
}

export function Sheet({ kit: { game, look, t }, activePuzzle, reading, sceneRef }: SheetProps) {
  const services = useMemo(
    () => stageServices(game.id, 'puzzles', nameOf(activePuzzle.address)),
    [activePuzzle, reading],
  );
  const create = (signal: AbortSignal) => {
    const scene = look.createScene(services);
    const frame = computed((): PuzzleFrame => {
      const own = activePuzzle.frame.value;
      return reading ? { ...own, phase: 'reading', work: game.parseWork(reading.play, own.puzzle) } : own;
    });
    signal.addEventListener(
      'abort',
      frame.subscribe((next) => scene.show(next, activePuzzle)),
    );
    sceneRef.current = scene;
    return scene;
  };
  return <StageView label={t('sheet', { game: gameName(game.id) })} services={services} create={create} />;
}
