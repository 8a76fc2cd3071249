import { useEffect, useState } from 'preact/hooks';
import { stopwatch } from '../../../engine/core/stopwatch.js';
import { memberKey } from '../../platform/session/session.js';
import { topDialog } from '../../shell/input/navigation.js';
import { readText, writeText } from '../../platform/storage/storage.js';
import { Icon } from '../../platform/ui/Icon.js';
import { formatSeconds } from '../../platform/words/format.js';
import type { Kit } from './kit.js';
import type { ActivePuzzle } from './active-puzzle.js';

const TICK_MS = 500;

/** It runs while the puzzle is in view, whether or not its digits are. */
export function Clock({ kit: { t }, activePuzzle }: { kit: Kit; activePuzzle: ActivePuzzle }) {
  const key = memberKey('puzzles:clock');
  const [shown, setShown] = useState(readText(key) !== 'hidden');
  useEffect(() => {
    const running = stopwatch(() => performance.now());
    let last = running();
    const lap = (): number => {
      const from = last;
      last = running();
      return last - from;
    };
    const timer = setInterval(() => {
      const elapsed = lap();
      if (!document.hidden && !topDialog()) activePuzzle.spend(elapsed);
    }, TICK_MS);
    document.addEventListener('visibilitychange', lap);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', lap);
    };
  }, [activePuzzle]);
  const toggle = () => {
    writeText(key, shown ? 'hidden' : 'shown');
    setShown(!shown);
  };
  const label = t(shown ? 'clock.hide' : 'clock.show');
  return (
    <button type="button" class="button quiet puzzle-clock" title={label} onClick={toggle}>
      {shown ? <span role="timer">{formatSeconds(activePuzzle.seconds.value)}</span> : <Icon name="clock" />}
      <span class="visually-hidden">{label}</span>
    </button>
  );
}
