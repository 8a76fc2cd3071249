import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StageServices } from '../../../scenes/stage/services.js';
import type { StageScene } from '../../../scenes/stage/stage-scene.js';
import { stageScene } from '../../../scenes/stage/stage.js';
import { focused, focusStart, topDialog } from '../input/navigation.js';
import { Button } from '../../platform/ui/Button.js';
import { t } from '../../platform/words/words.js';

interface StageViewProps {
  readonly label: string;
  readonly services: StageServices;
  /**
   * Makes the scene, which should follow its state until `signal` aborts. It is called again when
   * `services` changes, and if the renderer is lost.
   */
  readonly create: (signal: AbortSignal) => StageScene;
  /** The scene is laid out, and can be seen. */
  readonly onStaged?: (() => void) | undefined;
}

/** The canvas and its accessible board, filling the nearest positioned ancestor. */
export function StageView({ label, services, create, onStaged }: StageViewProps) {
  const parent = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);
  const [failed, setFailed] = useState(false);
  const again = () => setAttempt(attempt + 1);
  useLayoutEffect(() => {
    if (!parent.current) return undefined;
    const staged = new AbortController();
    const { signal } = staged;
    setFailed(false);
    stageScene({
      parent: parent.current,
      label,
      services,
      scene: create(signal),
      signal,
      onLost: again,
    }).then(
      () => {
        if (signal.aborted) return;
        onStaged?.();
        if (!focused() && !topDialog()) focusStart();
      },
      (error: unknown) => {
        console.error(error);
        setFailed(!signal.aborted);
      },
    );
    return () => staged.abort();
  }, [services, attempt]);
  return (
    <>
      <div class="stage" ref={parent} />
      {failed && (
        <div class="board-card" role="alert">
          <p>{t('errors.board')}</p>
          <Button appearance="primary" icon="restart" label={t('failure.retry')} onClick={again} />
        </div>
      )}
    </>
  );
}
