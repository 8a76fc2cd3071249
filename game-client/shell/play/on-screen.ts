import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** The game whose page is open, and the id of its match, run or puzzle for as long as that is being played. */
export const onScreen = signal<{ readonly game: string; readonly inHand?: string } | null>(null);

export function useOnScreen(game: string, inHand: string | undefined): void {
  useEffect(() => void (onScreen.value = { game, inHand }), [game, inHand]);
  useEffect(() => () => void (onScreen.value = null), []);
}

/** How many moves the game on screen has had, if it is one that can be played to its end in a sitting. */
export const movesOnScreen = signal<number | undefined>(undefined);

export function useMovesOnScreen(moves: number | undefined): void {
  useEffect(() => {
    movesOnScreen.value = moves;
    return () => void (movesOnScreen.value = undefined);
  }, [moves]);
}
