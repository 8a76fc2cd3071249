import { RuleError } from '../core/rule-error.js';
import type { GameDefinition } from './contract.js';
import { findTurnGame } from './registry.js';

/** The game that outside data names. */
export function requireGame(id: string): GameDefinition {
  const game = findTurnGame(id);
  if (!game) throw new RuleError('unknown-game', 'There is no such game for two players.');
  return game;
}
