import { asOneOf } from '../../../engine/core/parse.js';
import { LEVELS } from '../../../engine/turns/computer.js';
import { opponentsMove } from '../../../engine/turns/opponent.js';
import { builtOpponent } from './built-masters.js';
import { cpuTimer } from './cpu-clock.js';
import type { Player, Terms } from './player.js';
import { fieldOf } from './rivals/index.js';

export const playerNames = (gameId: string): string[] => [...LEVELS, ...Object.keys(fieldOf(gameId).rivals)];

/** `master`, or `master@COMMIT` for the one of a git commit. */
const MASTER = /^master(?:@(\w[\w./~^-]*))?$/;

export function checkPlayerName(name: string, gameId: string): void {
  if (!MASTER.test(name)) asOneOf(name, 'A level', playerNames(gameId));
}

const built = new Map<string, typeof opponentsMove>();

async function masterNamed(name: string): Promise<typeof opponentsMove> {
  const move = built.get(name) ?? (await builtOpponent(MASTER.exec(name)?.[1]));
  built.set(name, move);
  return move;
}

export async function playerNamed(name: string, terms: Terms): Promise<Player> {
  const rival = fieldOf(terms.game.id).rivals[name];
  if (rival) return rival(terms);
  const level = MASTER.test(name) ? 'master' : asOneOf(name, 'A level', LEVELS);
  const move = level === 'master' ? await masterNamed(name) : opponentsMove;
  return { chooseMove: (turn) => move(terms.game.id, { ...turn, level }, cpuTimer(terms.ms)) };
}
