import { at, range } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { RuleError } from '../../core/rule-error.js';
import { randomFor, type Seed } from '../../core/seed.js';
import { moverOf, turnOf, type MoveContext, type Seat } from '../contract.js';
import { finishedWith, ranksBy, seatCount, withSeat } from '../seats.js';
import { deal } from './deal.js';
import { EMPTY_LINE, endsFitting, extended, openEnds, type Line } from './line.js';
import { fishWinner, penaltiesOf, pointsIn } from './scoring.js';
import { inSetOrder, openingTile, pipsIn, sameTile, tileName, type Tile } from './tiles.js';
import { HEAD_STARTS } from './types.js';
import type { DominoesMove, DominoesOptions, DominoesState, DominoesView, OpenTable, Play } from './types.js';

/** Each hand is dealt from the stream of its number, so that no finished hand says anything about the next. */
type Dealing = Pick<MoveContext, 'stream'>;

function freshHand(random: Random, hand: number, players: number) {
  const lacks = range(players).map((): number[] => []);
  return { ...deal(random, players), hand, line: EMPTY_LINE, lacks, drawn: 0, course: [] };
}

export function createGame(options: DominoesOptions, seed: Seed): DominoesState {
  const { target, start } = options;
  const dealt = freshHand(randomFor(seed, 1), 1, seatCount(options));
  const opener = openingTile(dealt.held.flat());
  const status = { kind: 'playing', turn: dealt.held.findIndex((tiles) => holds(tiles, opener)) } as const;
  const totals = dealt.held.map((_, seat) => (start && seat !== start.helped ? HEAD_STARTS[start.odds] : 0));
  return { status, target, ...dealt, totals, history: [], lastLine: EMPTY_LINE };
}

const nextTurn = ({ totals }: OpenTable, seat: Seat) =>
  ({ kind: 'playing', turn: (seat + 1) % totals.length }) as const;

export function legalMoves(view: DominoesView): DominoesMove[] {
  if (view.viewer === null || turnOf(view) !== view.viewer) return [];
  const plays = playsFrom(view, view.tiles);
  return plays.length > 0 ? plays : [{ kind: view.boneyardCount > 0 ? 'draw' : 'pass' }];
}

export function applyMove(before: DominoesState, move: DominoesMove, dealing: Dealing): DominoesState {
  const seat = moverOf(before);
  const isLead = move.kind === 'play' && before.line.tiles.length === 0;
  const noted = isLead ? ({ ...move, end: 'left' } as const) : move;
  const state = { ...before, course: [...before.course, { by: seat, ...noted }] };
  if (move.kind === 'play') return play(state, seat, move, dealing);
  if (playsFrom(state, at(state.held, seat)).length > 0) {
    throw new RuleError('must-play', `You cannot ${move.kind} while you hold a tile that can be played.`);
  }
  return move.kind === 'draw' ? draw(state, seat) : pass(state, seat);
}

/** Whether the game's very first tile is still to be laid. The leader has no choice of it. */
export const isOpening = ({ hand, line }: OpenTable): boolean => hand === 1 && line.tiles.length === 0;

const holds = (tiles: readonly Tile[], wanted: Tile): boolean => tiles.some((tile) => sameTile(tile, wanted));

function playsFrom(table: OpenTable, tiles: readonly Tile[]): Play[] {
  if (table.line.tiles.length > 0) {
    return tiles.flatMap((tile) => endsFitting(table.line, tile).map((end) => ({ kind: 'play', tile, end })));
  }
  const leads = isOpening(table) ? [openingTile(tiles)] : tiles;
  return leads.map((tile) => ({ kind: 'play', tile, end: 'left' }));
}

function draw(state: DominoesState, seat: Seat): DominoesState {
  if (state.boneyard.length === 0)
    throw new RuleError('must-pass', 'The boneyard is empty, so you must pass.');
  return {
    ...state,
    held: withSeat(state.held, seat, [...at(state.held, seat), at(state.boneyard, 0)]),
    boneyard: state.boneyard.slice(1),
    lacks: lacksWhenStuck(state, seat),
    drawn: state.drawn + 1,
  };
}

function pass(state: DominoesState, seat: Seat): DominoesState {
  if (state.boneyard.length > 0) {
    throw new RuleError('must-draw', 'You cannot pass while there are tiles to draw.');
  }
  return { ...state, status: nextTurn(state, seat), lacks: lacksWhenStuck(state, seat), drawn: 0 };
}

/** A stuck seat holds neither open number. A tile it drew and kept may hold any it lacked before. */
function lacksWhenStuck({ line, lacks, drawn }: OpenTable, seat: Seat): OpenTable['lacks'] {
  const known = new Set([...(drawn > 0 ? [] : at(lacks, seat)), ...Object.values(openEnds(line) ?? {})]);
  return withSeat(lacks, seat, [...known].sort());
}

function play(state: DominoesState, seat: Seat, move: Play, dealing: Dealing): DominoesState {
  const tiles = at(state.held, seat);
  checkPlay(state, tiles, move);
  const kept = tiles.filter((tile) => !sameTile(tile, move.tile));
  const next: DominoesState = {
    ...state,
    status: nextTurn(state, seat),
    held: withSeat(state.held, seat, kept),
    line: extended(state.line, move.tile, move.end),
    drawn: 0,
  };
  const isOver = kept.length === 0 || isClosed(next.line, [...next.held.flat(), ...next.boneyard]);
  return isOver ? finishHand(next, seat, dealing) : next;
}

// Each refusal follows from the mover's own tiles and the line, so trying moves reveals nothing.
function checkPlay(table: OpenTable, tiles: readonly Tile[], { tile, end }: Play): void {
  if (!holds(tiles, tile)) throw new RuleError('not-held', `You do not hold ${tileName(tile)}.`);
  if (isOpening(table) && !sameTile(tile, openingTile(tiles))) {
    throw new RuleError('must-lead', `The first hand must open with ${tileName(openingTile(tiles))}.`);
  }
  const open = openEnds(table.line)?.[end];
  if (open !== undefined && !tile.includes(open)) {
    throw new RuleError('no-match', `${tileName(tile)} does not match the ${open} on the ${end}.`);
  }
}

const isClosed = (line: Line, unplayed: readonly Tile[]): boolean =>
  unplayed.every((tile) => endsFitting(line, tile).length === 0);

/** Scores the hand that `mover` has just ended, and deals the next unless the game is over. */
function finishHand(state: DominoesState, mover: Seat, { stream }: Dealing): DominoesState {
  const { hand, held } = state;
  const fish = at(held, mover).length > 0;
  const pips = held.map(pipsIn);
  const winner = fish ? fishWinner(pips, state.course) : mover;
  const penalties = penaltiesOf({ pips, winner, fish });
  const totals = state.totals.map((total, seat) => total + at(penalties, seat));
  const result = {
    hand,
    winner,
    fish,
    pips,
    points: pointsIn(penalties),
    totals,
    shown: held.map(inSetOrder),
  };
  const scored = { ...state, totals, history: [...state.history, result], lastLine: state.line };
  if (Math.max(...totals) >= state.target)
    return { ...scored, status: finishedWith(ranksBy(totals), 'target') };
  const status = { kind: 'playing', turn: winner ?? mover } as const;
  return { ...scored, status, ...freshHand(stream(hand + 1), hand + 1, held.length) };
}
