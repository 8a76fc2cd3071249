import { wordsIn } from '../../platform/words/words.js';
import './channels.css';

export const WORDS = 'channels';
export const t = wordsIn(WORDS);
