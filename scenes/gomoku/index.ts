import black from '../../assets/art/gomoku/black.svg';
import five from '../../assets/art/gomoku/help-five.svg';
import fork from '../../assets/art/gomoku/help-fork.svg';
import three from '../../assets/art/gomoku/help-three.svg';
import white from '../../assets/art/gomoku/white.svg';
import { WINNING_LENGTH } from '../../engine/turns/gomoku/rows.js';
import { crossingName } from '../grid/names.js';
import { timed } from '../turns/clock-words.js';
import type { TurnsLook } from '../turns/look.js';
import { TATAMI } from '../turns/materials.js';
import { GomokuScene, type Gomoku } from './scene.js';

export const look: TurnsLook<Gomoku> = {
  createScene: (services) => new GomokuScene(services),
  sideMarks: [black, white],
  sideColours: ['#22242a', '#fbfaf5'],
  confirmsMoves: true,
  shape: 'square',
  variant: (options, t) => timed(t(`options.size.${options.size}`), options, t),
  ...TATAMI,
  help: () => Object.entries({ five, three, fork }).map(([key, picture]) => ({ key, picture })),

  tell(event, { t }) {
    const { by, row } = event;
    const point = crossingName(event);
    if (row < 3) return [{ by, text: t('told.stone', { point }) }];
    return [{ by, text: t('told.row', { point, row }), favours: row >= WINNING_LENGTH ? by : undefined }];
  },

  notation: crossingName,
  cue: () => 'gomoku.stone',
};
