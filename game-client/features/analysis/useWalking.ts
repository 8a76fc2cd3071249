import { useEffect } from 'preact/hooks';
import type { Control } from '../../../scenes/stage/services.js';
import { listen } from '../../shell/input/controls.js';
import { focused } from '../../shell/input/navigation.js';
import type { Analysis } from './analysis.js';
import { isMove, lineAfter, otherLineAt, type TreeNode } from './move-tree.js';

export type Way = 'first' | 'back' | 'forward' | 'last' | 'other';

/** Where a way leads from the position on the board, if anywhere. */
export function nodeTo(way: Way, { node, tree }: Analysis): TreeNode | undefined {
  switch (way) {
    case 'first':
      return isMove(node) ? tree.root : undefined;
    case 'back':
      return isMove(node) ? node.parent : undefined;
    case 'forward':
      return node.children[0];
    case 'last':
      return lineAfter(node).at(-1);
    case 'other':
      return otherLineAt(node);
  }
}

const BY_CODE: Readonly<Record<string, Way>> = {
  Home: 'first',
  End: 'last',
  Comma: 'back',
  Period: 'forward',
  KeyV: 'other',
};

function wayOf({ action, code }: Control, arrowsStep: boolean, isOnLines: boolean): Way | undefined {
  if (action === 'previous' || (arrowsStep && action === 'left')) return 'back';
  if (action === 'next' || (arrowsStep && action === 'right')) return 'forward';
  return isOnLines && action === 'confirm' ? 'other' : BY_CODE[code ?? ''];
}

/**
 * Walks the lines by keys and bumpers. Left and right step while the list of moves has the cursor, and also for
 * someone who has last used the mouse and so has no cursor to steer.
 */
export function useWalking(analysis: Analysis): void {
  useEffect(() => {
    let isPointing = false;
    const point = () => void (isPointing = true);
    const walk = (control: Control) => {
      if (control.phase === 'release' || control.ctrl) return false;
      const isOnLines = focused()?.matches('.lines') ?? false;
      const way = wayOf(control, isOnLines || isPointing, isOnLines);
      if (way) analysis.show(nodeTo(way, analysis));
      else if (control.action || control.code === 'Tab') isPointing = false;
      return way !== undefined;
    };
    addEventListener('pointerdown', point, true);
    const stopListening = listen(walk, { first: true });
    return () => {
      removeEventListener('pointerdown', point, true);
      stopListening();
    };
  }, [analysis]);
}
