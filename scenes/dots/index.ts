import blue from '../../assets/art/dots/blue.svg';
import capture from '../../assets/art/dots/help-capture.svg';
import house from '../../assets/art/dots/help-house.svg';
import place from '../../assets/art/dots/help-place.svg';
import takeover from '../../assets/art/dots/help-takeover.svg';
import red from '../../assets/art/dots/red.svg';
import { otherSide } from '../../engine/turns/two-seats.js';
import { crossingName } from '../grid/names.js';
import { timed } from '../turns/clock-words.js';
import type { TurnsLook } from '../turns/look.js';
import { PAPER } from '../turns/materials.js';
import { INKS } from './pens.js';
import { DotsScene, type Dots } from './scene.js';

export const look: TurnsLook<Dots> = {
  createScene: (services) => new DotsScene(services),
  sideMarks: [blue, red],
  sideColours: INKS,
  confirmsMoves: true,
  shape: 'square',
  ...PAPER,

  variant: ({ size, targetCaptures: target, clock }, t) =>
    timed(target === null ? t('variant', { size }) : t('variantTo', { size, target }), { clock }, t),

  help: () => Object.entries({ place, capture, house, takeover }).map(([key, picture]) => ({ key, picture })),

  tell({ by, x, y, captured, lost }, { t }) {
    const point = crossingName({ x, y });
    if (captured > 0) return [{ by, text: t('told.captured', { point, count: captured }), favours: by }];
    return [
      lost
        ? { by, text: t('told.lost', { point }), favours: otherSide(by) }
        : { by, text: t('told.dot', { point }) },
    ];
  },

  notation: crossingName,

  cue: ({ captured, lost }) => (captured > 0 ? 'table.capture' : lost ? 'table.setback' : 'table.place'),

  sideDetail({ view: { score, target } }, seat, t) {
    if (target === null) return null;
    return {
      text: t('progress', { score: score[seat], target }),
      meter: { value: score[seat], max: target },
    };
  },
};
