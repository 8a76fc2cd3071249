import { explain } from '../../platform/net/errors.js';
import { notify } from '../../platform/ui/notify.js';
import { wordsIn } from '../../platform/words/words.js';

export const WORDS = 'room';

export const t = wordsIn(WORDS);

export const notifyRefusal = (error: unknown): void => notify(explain(error, WORDS));
