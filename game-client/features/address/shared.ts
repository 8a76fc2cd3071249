import type { Address } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { isHouseholder, me } from '../../platform/session/session.js';
import { wordsIn } from '../../platform/words/words.js';

export const WORDS = 'address';
export const t = wordsIn(WORDS);

/** `null` where the address is not the household's own business, as behind isputnik.home. */
export const fetchAddress = async (): Promise<Address | null> =>
  isHouseholder(me()) ? api('GET /api/household/address') : null;
