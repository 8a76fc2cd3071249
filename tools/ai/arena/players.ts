import { asOneOf } from '../../../engine/core/parse.js';
import { LEVELS } from '../../../engine/turns/computer.js';
import { opponentsMove } from '../../../engine/turns/opponent.js';
import { builtOpponent } from './built-masters.js';
import { cpuTimer } from './cpu-clock.js';
import type { Player, Terms } from './player.js';
import { fieldOf } from './rivals/index.js';

export const playerNames = (gameId: string): string[] => [...LEVELS, ...Object.keys(fieldOf(gameId).rivals)];

let built: Promise<typeof opponentsMove> | undefined;

export async function playerNamed(name: string, terms: Terms): Promise<Player> {
  const rival = fieldOf(terms.game.id).rivals[name];
  if (rival) return rival(terms);
  const level = asOneOf(name, 'A level', LEVELS);
  const move = level === 'master' ? await (built ??= builtOpponent()) : opponentsMove;
  return { chooseMove: (turn) => move(terms.game.id, { ...turn, level }, cpuTimer(terms.ms)) };
}
