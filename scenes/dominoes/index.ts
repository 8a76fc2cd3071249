import amber from '../../assets/art/dominoes/amber.svg';
import garnet from '../../assets/art/dominoes/garnet.svg';
import drawPicture from '../../assets/art/dominoes/help-draw.svg';
import fishPicture from '../../assets/art/dominoes/help-fish.svg';
import goatPicture from '../../assets/art/dominoes/help-goat.svg';
import matchPicture from '../../assets/art/dominoes/help-match.svg';
import tablePicture from '../../assets/art/dominoes/help-table.svg';
import ivory from '../../assets/art/dominoes/ivory.svg';
import type { TurnsLook } from '../turns/look.js';
import { GREEN_FELT } from '../turns/materials.js';
import { DominoesScene } from './scene.js';
import { cue, folds, instruction, ledger, sideDetail, tell } from './telling.js';
import type { Dominoes } from './types.js';

export const look: TurnsLook<Dominoes> = {
  createScene: (services) => new DominoesScene(services),
  sideMarks: [ivory, garnet, amber],
  shape: 'fill',
  ...GREEN_FELT,
  variant: ({ target, players }, t) =>
    players
      ? t('variantFor', { target, players: t(`options.players.${players}`) })
      : t('variant', { target }),
  help: ({ players }) => [
    ...(players ? [{ key: players === 4 ? 'pairs' : 'three', picture: tablePicture }] : []),
    { key: 'match', picture: matchPicture },
    ...(players === 4 ? [] : [{ key: 'draw', picture: drawPicture }]),
    { key: 'fish', picture: fishPicture },
    { key: 'goat', picture: goatPicture },
  ],
  tell,
  folds,
  cue,
  instruction,
  sideDetail,
  ledger,
};
