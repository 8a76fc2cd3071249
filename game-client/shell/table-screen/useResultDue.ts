import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../platform/sound/sound.js';
import type { TableState } from '../table/table.js';
import { outcomeHere, resultOf } from './wording.js';

/** Long enough to watch the last move, and for a finger or a pad's button to come to rest. */
const RESULT_DELAY_MS = 900;
/** A board may hold the table until it is tapped, and nobody taps a big screen. */
const ONLOOKERS_WAIT_MS = 6000;

const CUES = { won: 'table.win', decided: 'table.win', lost: 'table.lose', drawn: 'table.tie' };

/** Whether to show the result: at once for a game that was already over, and otherwise, with its sound, once the board has let go. */
export function useResultDue(state: TableState, isHeld: boolean, isGentle = false): boolean {
  const result = resultOf(state);
  const [isDue, setDue] = useState(result !== null);
  const delay = useRef(RESULT_DELAY_MS);
  useEffect(() => {
    if (!result) return setDue(false);
    if (isHeld) delay.current = 0;
    if (isDue || (isHeld && state.seats.length > 0)) return undefined;
    const show = () => {
      setDue(true);
      const outcome = outcomeHere(state, result);
      playSound(CUES[isGentle && outcome === 'lost' ? 'drawn' : outcome]);
    };
    const timer = setTimeout(show, isHeld ? ONLOOKERS_WAIT_MS : delay.current);
    return () => clearTimeout(timer);
  }, [result === null, isHeld]);
  return result !== null && isDue;
}
