import { rectAround, type Point } from '../stage/geometry.js';
import type { Words } from '../stage/services.js';
import type { Target } from '../stage/targets.js';
import { suggestedLabel } from '../turns/suggestion.js';
import { crossingId, crossingName } from './names.js';
import { placeOf, type Viewport } from './viewport.js';

interface Board {
  readonly contentsAt: (crossing: Point) => string | null;
  readonly lastMove: Point | null;
  readonly suggestion: Point | undefined;
  readonly isOpen: boolean;
}

interface Known {
  readonly view: Viewport;
  readonly contents: string | null;
  readonly isLast: boolean;
  readonly target: Target;
}

/** A target for each crossing. Making 900 on every move would be felt on a slow phone, so unchanged ones are kept. */
export class CrossingTargets {
  private readonly known: Known[] = [];
  private readonly words = new Map<string, string>();

  constructor(private readonly t: Words) {}

  list(view: Viewport, { contentsAt, lastMove, suggestion, isOpen }: Board): Target[] {
    const targets: Target[] = [];
    for (let y = 0; y < view.lines; y++) {
      for (let x = 0; x < view.lines; x++) {
        const contents = contentsAt({ x, y });
        const isLast = lastMove?.x === x && lastMove.y === y;
        const suggested = suggestion?.x === x && suggestion.y === y;
        const enabled = contents === null && isOpen;
        const known = this.known[targets.length];
        const holds =
          known?.view === view &&
          known.contents === contents &&
          known.isLast === isLast &&
          known.target.suggested === suggested &&
          known.target.enabled === enabled;
        if (holds) {
          targets.push(known.target);
          continue;
        }
        const label = `${crossingName({ x, y })}, ${this.describe(contents, isLast)}`;
        const target = {
          id: crossingId({ x, y }),
          rect: rectAround(placeOf(view, { x, y }), view.cell),
          label: suggested ? suggestedLabel(label, this.t) : label,
          suggested,
          enabled,
          round: true,
          clip: view.window,
        };
        this.known[targets.length] = { view, contents, isLast, target };
        targets.push(target);
      }
    }
    return targets;
  }

  private describe(contents: string | null, isLast: boolean): string {
    const key = contents ?? 'grid.empty';
    const what = this.words.get(key) ?? this.t(key);
    this.words.set(key, what);
    return isLast ? this.t('grid.lastMove', { contents: what }) : what;
  }
}
