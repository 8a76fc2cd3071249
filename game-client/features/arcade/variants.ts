import type { ArcadeGame } from '../../../engine/arcade/contract.js';
import { t } from '../../platform/words/words.js';

/** `null` for a game that has only one. */
export const variantName = (
  { id, variants }: Pick<ArcadeGame, 'id' | 'variants'>,
  variant: string,
): string | null => (variants.length > 1 ? t(`catalog:${id}.variants.${variant}`) : null);
