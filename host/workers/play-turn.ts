import { RuleError } from '../../engine/core/rule-error.js';
import type { Level } from '../../engine/turns/computer.js';
import { activeSeats, hasSecrets, turnOf, type Seat } from '../../engine/turns/contract.js';
import type { Match } from '../../engine/turns/match.js';
import { opponentsMove, timerOn } from '../../engine/turns/opponent.js';
import { act } from '../../engine/turns/referee.js';
import { requireGame } from '../../engine/turns/registry.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import type { PlayAnswer } from '../wire/index.js';

export interface Turn {
  game: string;
  options: unknown;
  moves: unknown[];
  computer?: { seat: Seat; level: Level } | null;
  /** For the computer's choices. Without a new one each time, it would play the same game for ever. */
  luck: number;
}

// The caller keeps no seed, so every request must start from the same position.
const OPENING_SEED = 0;

const timer = timerOn(() => performance.now());

async function withComputerMove(match: Match, seat: Seat, level: Level, luck: number): Promise<Match> {
  const turn = { view: match.state, level, seed: luck, ply: match.plies.length };
  try {
    const move = await opponentsMove(match.game.id, turn, timer);
    return act(match, seat, { kind: 'move', move }, match.turnStartedAt);
  } catch (cause) {
    // As a RuleError this would be a 400, on which the TV erases a saved game that has nothing wrong with it.
    throw new Error(`The ${match.game.id} computer failed to move.`, { cause });
  }
}

/** Replays the moves, and adds the computer's if it is its turn. Runs in a worker. */
export async function playTurn({ game: id, options, moves, computer, luck }: Turn): Promise<PlayAnswer> {
  const game = requireGame(id);
  if (hasSecrets(game))
    throw new RuleError('hidden-game', 'A game with hidden information cannot be played here.');
  const given = restoreMatch(game, { options, seed: OPENING_SEED, moves });
  const isComputers = ({ state }: Match) => turnOf(state) === computer?.seat;
  const match =
    computer && isComputers(given)
      ? await withComputerMove(given, computer.seat, computer.level, luck)
      : given;
  return {
    moves: match.plies.map(({ move }) => move),
    state: match.state,
    legalMoves: isComputers(match)
      ? []
      : activeSeats(match.state)
          .slice(0, 1)
          .flatMap((seat) => game.legalMoves(match.state, seat)),
    feed: match.plies.map(({ event }) => event),
    computerMove: match.plies[moves.length]?.move ?? null,
  };
}
