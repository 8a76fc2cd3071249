import { asBoolean, asInteger, asList, asObject, asOneOf } from '../../core/parse.js';
import { RuleError } from '../../core/rule-error.js';
import { moverOf, turnOf } from '../contract.js';
import { bySide, otherSide, withSide, type Side, type TwoSeatGame } from '../two-seats.js';
import { faultOf, FLEETS, randomFleet, SIDE, SQUARES, type PlacementFault } from './fleet.js';
import { afterShot, deployed, EMPTY_SECTOR, markAt, MARKS, wrecksOf } from './sector.js';
import type { FleetName, Square, Vessel } from './types.js';
import type { StarBattleEvent, StarBattleMove, StarBattleOptions, StarBattleState } from './types.js';

export type { StarBattleEvent, StarBattleMove, StarBattleOptions, StarBattleState };

const FLEET_NAMES: readonly FleetName[] = ['classic', 'small'];

const FAULTS: Readonly<Record<PlacementFault, string>> = {
  'off-board': 'reaches outside the sector',
  overlap: 'overlaps another craft',
  touching: 'touches another craft; craft may not touch, even at a corner',
};

/** Seat 0 deploys first, so the battle begins with the fleet of seat 1. */
export const isDeploying = ({ sectors }: StarBattleState): boolean => !sectors[1].placed;

const parseSquare = ({ x, y }: Record<string, unknown>, what: string): Square => ({
  x: asInteger(x, `${what}: x`, 0, SIDE - 1),
  y: asInteger(y, `${what}: y`, 0, SIDE - 1),
});

export function parseVessels(raw: unknown): Vessel[] {
  return asList(raw, 'The vessels', 0, FLEETS.classic.length).map((entry, index) => {
    const what = `Craft ${index + 1}`;
    const vessel = asObject(entry, what);
    return {
      ...parseSquare(vessel, what),
      length: asInteger(vessel.length, `${what}: length`, 1, Math.max(...FLEETS.classic)),
      horizontal: asBoolean(vessel.horizontal, `${what}: horizontal`),
    };
  });
}

function place(state: StarBattleState, seat: Side, vessels: readonly Vessel[]): StarBattleState {
  if (!isDeploying(state)) throw new RuleError('deployed', 'Both fleets are already deployed.');
  const sector = deployed(vessels);
  const wanted = FLEETS[state.fleet].join(', ');
  if (sector.vessels.map(({ length }) => length).join(', ') !== wanted) {
    throw new RuleError('wrong-fleet', `The ${state.fleet} fleet is craft of lengths ${wanted}.`);
  }
  vessels.forEach((vessel, index) => {
    // By its number, not its square: errors are logged, and a refused fleet is mostly the real one.
    const fault = faultOf(vessel, vessels.slice(0, index));
    if (fault) throw new RuleError(fault, `Craft ${index + 1} ${FAULTS[fault]}.`);
  });
  const sectors = withSide(state.sectors, seat, sector);
  return { ...state, sectors, status: { kind: 'playing', turn: otherSide(seat) } };
}

function shoot(state: StarBattleState, seat: Side, square: Square): StarBattleState {
  if (isDeploying(state)) throw new RuleError('deploy-first', 'Deploy your fleet before you shoot.');
  const enemy = otherSide(seat);
  const mark = markAt(state.sectors[enemy], square);
  const where = `Square ${square.x},${square.y}`;
  if (mark === MARKS.debris) throw new RuleError('debris', `${where} is in a debris field, so it is empty.`);
  if (mark !== MARKS.unknown) throw new RuleError('already-shot', `${where} has already been shot at.`);
  const sector = afterShot(state.sectors[enemy], square);
  return {
    ...state,
    sectors: withSide(state.sectors, enemy, sector),
    status:
      wrecksOf(sector).length === sector.vessels.length
        ? { kind: 'finished', winner: seat, reason: 'target' }
        : { kind: 'playing', turn: markAt(sector, square) === MARKS.miss ? enemy : seat },
  };
}

export const starbattle: TwoSeatGame<StarBattleOptions, StarBattleState, StarBattleMove, StarBattleEvent> = {
  id: 'starbattle',
  seatsDiffer: true,
  scoreSense: 'points',
  optionFields: [{ key: 'fleet', choices: FLEET_NAMES.map((id) => ({ id, value: id })), initial: 'classic' }],

  parseOptions: (raw) => ({
    fleet: asOneOf(asObject(raw, 'The options').fleet ?? 'classic', 'The fleet', FLEET_NAMES),
  }),

  parseMove(raw) {
    const move = asObject(raw, 'A move');
    const kind = asOneOf(move.kind, 'The kind of move', ['place', 'shoot']);
    if (kind === 'shoot') return { kind, ...parseSquare(move, 'The shot') };
    return { kind, vessels: parseVessels(move.vessels) };
  },

  createGame: ({ fleet }) => ({
    fleet,
    sectors: [EMPTY_SECTOR, EMPTY_SECTOR],
    status: { kind: 'playing', turn: 0 },
  }),

  legalMoves(view) {
    const seat = turnOf(view);
    if (seat === null || isDeploying(view)) return [];
    const enemy = view.sectors[otherSide(seat)];
    const open = SQUARES.filter((square) => markAt(enemy, square) === MARKS.unknown);
    return open.map((square) => ({ kind: 'shoot', ...square }));
  },

  randomMove: ({ fleet }, random) => ({ kind: 'place', vessels: randomFleet(fleet, random) }),

  applyMove: (state, move) =>
    move.kind === 'place' ? place(state, moverOf(state), move.vessels) : shoot(state, moverOf(state), move),

  narrate(before, move, after) {
    const by = moverOf(before);
    if (move.kind === 'place') return { by, kind: 'deploy' };
    const mark = markAt(after.sectors[otherSide(by)], move);
    const result = mark === MARKS.miss ? 'miss' : mark === MARKS.hit ? 'hit' : 'destroyed';
    return { by, kind: 'fire', x: move.x, y: move.y, result };
  },

  setsUp: ({ kind }) => kind === 'deploy',

  scoreOf: ({ sectors }) => bySide((seat) => wrecksOf(sectors[otherSide(seat)]).length),

  viewFor(state, viewer) {
    if (turnOf(state) === null) return state;
    const sectors = bySide((seat) => {
      const sector = state.sectors[seat];
      return seat === viewer ? sector : { ...sector, vessels: wrecksOf(sector) };
    });
    return { fleet: state.fleet, sectors, status: state.status };
  },
};
