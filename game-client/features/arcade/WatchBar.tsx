import { navigate } from 'wouter-preact/use-browser-location';
import type { Recording } from '../../../engine/arcade/contract.js';
import type { ArcadeRun } from '../../../host/wire/index.js';
import type { Cabinet } from '../../../scenes/arcade/cabinet.js';
import type { Words } from '../../../scenes/stage/services.js';
import { gamePath } from '../../platform/routes.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';

const FASTEST = 8;

export interface WatchedRun extends ArcadeRun {
  readonly recording: Recording;
}

/** Whose run is on the screen, and the controls of its replay. */
export function WatchBar({ run, cabinet, t }: { run: WatchedRun; cabinet: Cabinet; t: Words }) {
  const { speed } = cabinet;
  return (
    <div class="watch-bar">
      <Avatar {...run.member} />
      <p>
        <bdi>{run.member.name}</bdi>
        <small>{t('watch.caption', { score: run.score })}</small>
      </p>
      <Button
        appearance="icon"
        icon="restart"
        label={t('watch.again')}
        onClick={() => cabinet.watch(run.recording)}
      />
      <button
        type="button"
        class="button quiet bare"
        data-repeats
        aria-label={t('watch.speed', { speed })}
        onClick={() => cabinet.setSpeed(speed < FASTEST ? speed * 2 : 1)}
      >
        ×{speed}
      </button>
      <Button appearance="primary" label={t('watch.play')} onClick={() => navigate(gamePath(run.game))} />
    </div>
  );
}
