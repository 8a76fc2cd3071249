import { malformed } from '../core/parse.js';
import { RuleError } from '../core/rule-error.js';
import { moverOf, turnOf, type GameDefinition, type Position, type Seat } from './contract.js';
import { closeIfOver, endBy } from './endings.js';
import { NO_OFFERS, type Match, type Ply, type StoredMatch } from './match.js';
import { seatCount } from './seats.js';
import { playStep } from './step.js';

// No position is ever stored: loading a game is playing it again.

function checkSeats(options: object, { computers = [], departures = [], ending }: StoredMatch): void {
  const named = [...departures, ...(ending && 'seat' in ending ? [ending] : [])].map(({ seat }) => seat);
  const count = seatCount(options);
  const stray = [...computers, ...named].find(
    (seat) => !(Number.isInteger(seat) && seat >= 0 && seat < count),
  );
  if (stray !== undefined) throw malformed(`A table of ${count} has no seat ${stray}.`);
}

/** Plays the moves, and shows `visit` the state before each and after the last. */
function playThrough(
  game: GameDefinition,
  options: object,
  stored: StoredMatch,
  visit?: (state: Position) => void,
) {
  const { seed, moves, movers, moveTimes, departures = [] } = stored;
  let state = game.createGame(options, seed);
  const arriveAt = (ply: number) => {
    for (const { seat, afterMove } of departures)
      if (afterMove === ply) state = game.withoutSeat?.(state, seat) ?? state;
    visit?.(state);
  };
  const plies = moves.map((raw, ply): Ply => {
    try {
      arriveAt(ply);
      const seat: Seat = movers?.[ply] ?? moverOf(state);
      const { state: next, move, event, byChance } = playStep(game, state, { seat, move: raw, seed, ply });
      state = next;
      return { move, event, spentMs: moveTimes?.[ply] ?? 0, byChance };
    } catch (error) {
      throw error instanceof RuleError
        ? new RuleError(error.reason, `Move ${ply + 1}: ${error.message}`)
        : error;
    }
  });
  arriveAt(moves.length);
  return { state, plies };
}

/** Replays a stored match through the rules. A `RuleError` names the first move that fails. */
export function restoreMatch(game: GameDefinition, stored: StoredMatch): Match {
  const { seed, computers = [], departures = [], ending, offers = NO_OFFERS } = stored;
  const { takebacks = 0, turnStartedAt = 0 } = stored;
  const options = game.parseOptions(stored.options);
  checkSeats(options, stored);
  const played = playThrough(game, options, stored);
  const match = {
    game,
    options,
    seed,
    computers,
    departures,
    ending: null,
    offers,
    takebacks,
    turnStartedAt,
    ...played,
  };
  if (!ending) return closeIfOver(match);
  if (turnOf(match.state) === null)
    throw new RuleError('game-over', 'The game had already ended by its rules.');
  return endBy(match, ending);
}

export function storeMatch(match: Match): Required<StoredMatch> {
  const { options, seed, plies, computers, departures, ending, offers, takebacks, turnStartedAt } = match;
  const moves = plies.map(({ move }) => move);
  const movers = plies.map(({ event }) => event.by);
  const moveTimes = plies.map(({ spentMs }) => spentMs);
  return {
    options,
    seed,
    moves,
    movers,
    moveTimes,
    computers,
    departures,
    ending,
    offers,
    takebacks,
    turnStartedAt,
  };
}

/** The state before each move and after the last, as the rules leave it: no resignation shows in it. */
export function positionsOf(match: Match): Position[] {
  const positions: Position[] = [];
  playThrough(match.game, match.options, storeMatch(match), (state) => positions.push(state));
  return positions;
}
