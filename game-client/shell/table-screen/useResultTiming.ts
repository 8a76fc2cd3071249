import { useEffect, useRef } from 'preact/hooks';

/** Long enough to see the last move before the result covers it. */
const RESULT_DELAY_MS = 900;

interface Moment {
  readonly isOver: boolean;
  /** The board is showing something that the player has yet to dismiss. */
  readonly isHeld: boolean;
  /** The player is in the chat, where a dialog would take their keys or their unsent words. */
  readonly isTalking: boolean;
}

/** For a game that ends on this page: calls `ended` at once, and `show` when its result may cover the board. */
export function useResultTiming(
  { isOver, isHeld, isTalking }: Moment,
  ended: () => void,
  show: () => void,
): void {
  const isDue = useRef(!isOver);
  const delay = useRef(RESULT_DELAY_MS);
  useEffect(() => {
    if (!isOver) isDue.current = true;
    else if (isDue.current) ended();
  }, [isOver]);
  useEffect(() => {
    if (!isOver || !isDue.current) return undefined;
    if (isHeld) delay.current = 0;
    if (isHeld || isTalking) return undefined;
    const timer = setTimeout(() => {
      isDue.current = false;
      show();
    }, delay.current);
    return () => clearTimeout(timer);
  }, [isOver, isHeld, isTalking]);
}
