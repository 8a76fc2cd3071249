import { at } from '../../core/lists.js';
import { asInteger, asList, asObject, asOneOf, malformed } from '../../core/parse.js';
import { RuleError } from '../../core/rule-error.js';
import { moverOf, type GameDefinition, type Position } from '../../turns/contract.js';
import { playStep } from '../../turns/step.js';
import type { Effort, PuzzleGame } from '../contract.js';
import { DAILY_LEVEL, levelsOf } from './levels.js';

/** A position of a turn game in which one move wins, and again after each reply. */
export interface Tactic {
  /** The turn game's. They start it one move before the solver's. */
  readonly options: object;
  /** The opponent's move that leads to the puzzle. */
  readonly lead: object;
  /** The solver's moves with the replies between them. */
  readonly line: readonly object[];
  readonly themes: readonly string[];
  /** How hard it is among the tactics of its game. */
  readonly grade: number;
}

/** A tactic as its set holds it. */
export type StoredTactic = {
  readonly fen: string;
  /** The lead and then the line, with spaces between. */
  readonly moves: string;
  readonly themes: readonly string[];
  readonly grade: number;
};

export interface Solving {
  /** The line so far, replies included. */
  readonly moves: readonly object[];
}

/** What a turn game brings to its tactics. */
export interface TacticsTerms {
  readonly id: string;
  readonly board: GameDefinition;
  /** The turn game's, without a start. */
  readonly options: object;
  readonly themes: readonly string[];
  /** A move as one word of a set. */
  writeMove(this: void, move: object): string;
  readMove(this: void, word: string): unknown;
}

export interface TacticsGame extends PuzzleGame<Tactic, Solving>, TacticsTerms {}

const MAX_GRADE = 9999;
const SCORE_AFTER_A_HINT = 0.25;

export const positionAfter = ({ board }: TacticsTerms, state: Position, move: unknown): Position =>
  playStep(board, state, { seat: moverOf(state), move, seed: 0, ply: 0 }).state;

export const positionIn = (game: TacticsTerms, { options, lead }: Tactic, { moves }: Solving): Position =>
  [lead, ...moves].reduce<Position>(
    (state, move) => positionAfter(game, state, move),
    game.board.createGame(options, 0),
  );

export function winsAtOnce(game: TacticsTerms, state: Position, move: object): boolean {
  const { status } = positionAfter(game, state, move);
  return status.kind === 'finished' && status.winner === moverOf(state);
}

/** What a hint shows, or `null` once the tactic is solved. */
export function nextMove(game: TacticsTerms, tactic: Tactic, work: Solving): object | null {
  const isOver = positionIn(game, tactic, work).status.kind === 'finished';
  return isOver ? null : (tactic.line[work.moves.length] ?? null);
}

export interface RightMove {
  /** With the move and its reply. */
  readonly work: Solving;
  /** `null` if the move has solved the tactic. */
  readonly reply: object | null;
}

/** Gives `null` for a wrong move, and throws a `RuleError` for an illegal one. Any mate is right. */
export function tryMove(game: TacticsTerms, tactic: Tactic, work: Solving, raw: unknown): RightMove | null {
  const wanted = nextMove(game, tactic, work);
  if (!wanted) throw new RuleError('game-over', 'The tactic is solved already.');
  const move = game.board.parseMove(raw);
  const moves = [...work.moves, move];
  if (winsAtOnce(game, positionIn(game, tactic, work), move)) return { work: { moves }, reply: null };
  if (game.writeMove(move) !== game.writeMove(wanted)) return null;
  const reply = tactic.line[moves.length] ?? null;
  return { work: { moves: reply ? [...moves, reply] : moves }, reply };
}

function parseTactic({ board, options, themes, readMove }: TacticsTerms, stored: unknown): Tactic {
  const fields = asObject(stored, 'A tactic');
  const words = typeof fields.moves === 'string' ? fields.moves.split(' ') : [];
  if (words.length === 0 || words.length % 2 === 1)
    throw malformed('The moves of a tactic must begin with the opponent’s and end with the solver’s.');
  const moves = words.map((word) => board.parseMove(readMove(word)));
  return {
    options: { ...options, start: { fen: fields.fen } },
    lead: at(moves, 0),
    line: moves.slice(1),
    themes: asList(fields.themes, 'The themes', 0, themes.length).map((id) => asOneOf(id, 'A theme', themes)),
    grade: asInteger(fields.grade, 'The grade', 0, MAX_GRADE),
  };
}

function parseSolving(game: TacticsTerms, raw: unknown, tactic: Tactic): Solving {
  const moves = asList(asObject(raw, 'The work').moves, 'The moves', 0, tactic.line.length).map((move) =>
    game.board.parseMove(move),
  );
  let work: Solving = { moves: [] };
  while (work.moves.length < moves.length) {
    const right = tryMove(game, tactic, work, moves[work.moves.length]);
    if (!right)
      throw new RuleError('wrong-move', `Move ${work.moves.length / 2 + 1} is not the winning one.`);
    work = right.work;
  }
  if (work.moves.map(game.writeMove).join() !== moves.map(game.writeMove).join())
    throw malformed('Each move must be followed by the tactic’s own reply.');
  return work;
}

/** A wrong move would have lost the win in a game, so it loses the score. Thinking longer costs nothing. */
const scoreAfter = ({ hints, tries }: Effort): number =>
  tries > 0 || hints > 1 ? 0 : hints === 1 ? SCORE_AFTER_A_HINT : 1;

/** `counts` gives the size of each level, easiest first. */
export const tacticsGame = (terms: TacticsTerms, counts: readonly number[]): TacticsGame => ({
  ...terms,
  levels: levelsOf(counts),
  dailyLevel: DAILY_LEVEL,
  hasProofs: false,
  countsTries: true,
  parsePuzzle: (stored) => parseTactic(terms, stored),
  startWork: () => ({ moves: [] }),
  parseWork: (raw, tactic) => parseSolving(terms, raw, tactic),

  judge(tactic, work, effort) {
    if (nextMove(terms, tactic, work))
      throw new RuleError('unsolved', 'The line has not been played to its end.');
    return { score: scoreAfter(effort), proved: false, stars: 0 };
  },
});
