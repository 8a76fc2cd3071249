import { useEffect, useRef, useState } from 'preact/hooks';

/** Long enough to watch the last move, and for a finger or a pad's button to come to rest. */
const RESULT_DELAY_MS = 900;

/** Whether to show the result: at once for a game that was already over, and otherwise once the board has let go. */
export function useResultDue(isOver: boolean, isHeld: boolean): boolean {
  const [isDue, setDue] = useState(isOver);
  const delay = useRef(RESULT_DELAY_MS);
  useEffect(() => {
    if (!isOver) return setDue(false);
    if (isHeld) return void (delay.current = 0);
    const timer = setTimeout(setDue, delay.current, true);
    return () => clearTimeout(timer);
  }, [isOver, isHeld]);
  return isOver && isDue;
}
