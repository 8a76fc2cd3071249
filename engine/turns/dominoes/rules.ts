import { at } from '../../core/lists.js';
import { RuleError } from '../../core/rule-error.js';
import type { Seed } from '../../core/seed.js';
import { bySeat, moverOf, otherSeat, turnOf, withSeat, type Pair, type Seat } from '../contract.js';
import { deal } from './deal.js';
import { EMPTY_LINE, endsFitting, extended, openEnds, type Line } from './line.js';
import { inSetOrder, openingTile, pipsIn, sameTile, tileName, type Tile } from './tiles.js';
import { HEAD_STARTS } from './types.js';
import type { DominoesMove, DominoesOptions, DominoesState, DominoesView, OpenTable, Play } from './types.js';

const freshHand = (seed: Seed, hand: number) =>
  ({ ...deal(seed, hand), hand, line: EMPTY_LINE, lacks: [[], []], drawn: 0, course: [] }) as const;

export function createGame({ target, start }: DominoesOptions, seed: Seed): DominoesState {
  const dealt = freshHand(seed, 1);
  const opener = openingTile(dealt.held.flat());
  const turn = holds(dealt.held[0], opener) ? 0 : 1;
  const status = { kind: 'playing', turn } as const;
  const totals = bySeat((seat) => (start && seat !== start.helped ? HEAD_STARTS[start.odds] : 0));
  return { status, target, seed, ...dealt, totals, history: [], lastLine: EMPTY_LINE };
}

export function legalMoves(view: DominoesView): DominoesMove[] {
  if (view.viewer === null || turnOf(view) !== view.viewer) return [];
  const plays = playsFrom(view, view.tiles);
  return plays.length > 0 ? plays : [{ kind: view.boneyardCount > 0 ? 'draw' : 'pass' }];
}

export function applyMove(before: DominoesState, move: DominoesMove): DominoesState {
  const seat = moverOf(before);
  const isLead = move.kind === 'play' && before.line.tiles.length === 0;
  const noted = isLead ? ({ ...move, end: 'left' } as const) : move;
  const state = { ...before, course: [...before.course, { by: seat, ...noted }] };
  if (move.kind === 'play') return play(state, seat, move);
  if (playsFrom(state, state.held[seat]).length > 0) {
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
    held: withSeat(state.held, seat, [...state.held[seat], at(state.boneyard, 0)]),
    boneyard: state.boneyard.slice(1),
    lacks: lacksWhenStuck(state, seat),
    drawn: state.drawn + 1,
  };
}

function pass(state: DominoesState, seat: Seat): DominoesState {
  if (state.boneyard.length > 0) {
    throw new RuleError('must-draw', 'You cannot pass while there are tiles to draw.');
  }
  const status = { kind: 'playing', turn: otherSeat(seat) } as const;
  return { ...state, status, lacks: lacksWhenStuck(state, seat), drawn: 0 };
}

/** A stuck seat holds neither open number. A tile it drew and kept may hold any it lacked before. */
function lacksWhenStuck({ line, lacks, drawn }: OpenTable, seat: Seat): OpenTable['lacks'] {
  const known = new Set([...(drawn > 0 ? [] : lacks[seat]), ...Object.values(openEnds(line) ?? {})]);
  return withSeat(lacks, seat, [...known].sort());
}

function play(state: DominoesState, seat: Seat, move: Play): DominoesState {
  checkPlay(state, state.held[seat], move);
  const kept = state.held[seat].filter((tile) => !sameTile(tile, move.tile));
  const next: DominoesState = {
    ...state,
    status: { kind: 'playing', turn: otherSeat(seat) },
    held: withSeat(state.held, seat, kept),
    line: extended(state.line, move.tile, move.end),
    drawn: 0,
  };
  if (kept.length === 0) return finishHand(next, seat, false);
  return isClosed(next.line, [...next.held.flat(), ...next.boneyard]) ? finishHand(next, seat, true) : next;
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

const lighterSeat = ([first, second]: Pair<number>): Seat | null =>
  first === second ? null : first < second ? 0 : 1;

/** Scores the hand that `mover` has just ended, and deals the next unless the game is over. */
function finishHand(state: DominoesState, mover: Seat, fish: boolean): DominoesState {
  const pips = bySeat((seat) => pipsIn(state.held[seat]));
  const winner = fish ? lighterSeat(pips) : mover;
  const loser = winner === null ? null : otherSeat(winner);
  const points = loser === null ? 0 : pips[loser];
  const totals = bySeat((seat) => state.totals[seat] + (seat === loser ? points : 0));
  const shown = bySeat((seat) => inSetOrder(state.held[seat]));
  const history = [...state.history, { hand: state.hand, winner, fish, pips, points, totals, shown }];
  const scored = { ...state, totals, history, lastLine: state.line };
  if (Math.max(...totals) >= state.target) {
    return { ...scored, status: { kind: 'finished', winner, reason: 'target' } };
  }
  const status = { kind: 'playing', turn: winner ?? mover } as const;
  return { ...scored, status, ...freshHand(state.seed, state.hand + 1) };
}
