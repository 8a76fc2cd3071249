import type { Character, Skill } from '../../../engine/turns/computer.js';
import { levelUnder, MAX_STRENGTH } from '../../../engine/turns/strength.js';
import type { Choices } from '../../shell/play/choices.js';
import { strengthIn } from '../../shell/table/match-me.js';

const FIRST_BY_HAND = 50;

/** The strength that the form was last set to. */
export const strengthChosen = ({ strength = '' }: Choices): number =>
  /^\d+$/.test(strength) ? Math.min(MAX_STRENGTH, Number(strength)) : FIRST_BY_HAND;

/** How a character plays a game that starts now. */
export function skillOf(game: string, character: Character, byHand = FIRST_BY_HAND): Skill {
  if (character === 'custom') return { level: levelUnder(byHand, true), strength: byHand, byHand: true };
  if (character !== 'match') return { level: character };
  const { strength } = strengthIn(game).stored();
  return { level: levelUnder(strength), strength };
}
