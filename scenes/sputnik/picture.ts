import { sideOf, type Rail, type SputnikState } from '../../engine/arcade/sputnik/types.js';
import { range } from '../../engine/core/lists.js';
import { BEST, litBars, SCORE } from './digits.js';

export interface Moment {
  readonly state: SputnikState;
  /** Where the net is now, which the rules will learn on the next tick. */
  readonly net: Rail;
  /** The rail on which the last tick caught a sputnik. */
  readonly caughtOn: Rail | null;
  readonly best: number;
  readonly note: 'demo' | 'pause' | null;
  /** Whatever blinks is in its lit half. */
  readonly blinkOn: boolean;
}

export const isBlinking = ({ state, note }: Pick<Moment, 'state' | 'note'>): boolean =>
  note === 'pause' || (state.halves % 2 === 1 && !state.over);

/** The ids of the segments that are dark. */
export function litSegments({ state, net, caughtOn, best, note, blinkOn }: Moment): Set<string> {
  const { sputniks, crash, belka, over } = state;
  const side = sideOf(net);
  const halves = blinkOn ? state.halves : state.halves - (state.halves % 2);
  const lit = [
    [`robot-${side}`, `name-${side}`, `net-${net}`],
    sputniks.map(({ rail, step }) => `sputnik-${rail}-${step}`),
    caughtOn === null ? [] : [`caught-${caughtOn}`, `joy-${side}`],
    crash ? [`alien-${crash.side}-${crash.step}`] : [],
    crash || over ? [`sweat-${side}`] : [],
    // The last three aliens stay to dance.
    over ? ['alien-left-3', 'alien-left-1', 'alien-right-3'] : [],
    belka.out ? ['belka', 'bubble'] : [],
    range(Math.min(6, halves)).map((half) => `half-${half}`),
    litBars(SCORE, state.caught),
    best > 0 ? ['best', ...litBars(BEST, best)] : [],
    note === 'demo' ? [] : [`game-${state.variant}`],
    note === null || (note === 'pause' && !blinkOn) ? [] : [note],
  ];
  return new Set(lit.flat());
}
