import './upkeep.css';
import { language, wordsIn } from '../../platform/words/words.js';

export const t = wordsIn('upkeep');

const BYTE_UNITS = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte'];

export function formatBytes(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
  const style = { style: 'unit', unit: BYTE_UNITS[power - 1], maximumSignificantDigits: 3 } as const;
  return (bytes / 1000 ** power).toLocaleString(language.value, style);
}

export const formatMoment = (time: string | number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'medium' });

export const formatMinute = (time: string): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
