import { asInteger, asObject, asOneOf, malformed } from '../../core/parse.js';
import { numberChoice, type GameDefinition } from '../contract.js';
import { FEWEST_SEATS, playersField } from '../seats.js';
import { equalClocks, withClock } from '../time-control.js';
import {
  applyMove,
  createGame,
  legalMoves,
  narrate,
  type MoonRaceEvent,
  type MoonRaceMove,
  type MoonRaceOptions,
  type MoonRaceState,
} from './rules.js';
import { hasLanded } from './track.js';

const PLAYER_COUNTS = [2, 3, 4] as const;
const FLEET_SIZES = [2, 4] as const;

export const moonrace = {
  id: 'moonrace',
  optionFields: [
    playersField(PLAYER_COUNTS),
    { key: 'rockets', choices: FLEET_SIZES.map(numberChoice), initial: String(FLEET_SIZES[0]) },
  ],
  seatsDiffer: true,
  scoreSense: 'points',

  parseOptions(raw) {
    const {
      players = PLAYER_COUNTS[0],
      rockets = FLEET_SIZES[0],
      clock = null,
    } = asObject(raw, 'The options');
    const options = {
      players: asOneOf(players, 'The number of players', PLAYER_COUNTS),
      rockets: asOneOf(rockets, 'The number of rockets', FLEET_SIZES),
    };
    if (clock !== null && options.players > FEWEST_SEATS) throw malformed('A clock is only for two players.');
    return withClock(options, clock);
  },

  clocksOf: equalClocks,

  parseMove(raw) {
    const fields = asObject(raw, 'The move');
    const kind = asOneOf(fields.kind, 'The kind of move', ['roll', 'fly']);
    if (kind === 'roll') return { kind };
    return { kind, rocket: asInteger(fields.rocket, 'The rocket', 0, Math.max(...FLEET_SIZES) - 1) };
  },

  createGame,
  legalMoves,
  applyMove,
  narrate,
  scoreOf: ({ rockets }) => rockets.map((fleet) => fleet.filter(hasLanded).length),
} satisfies GameDefinition<MoonRaceOptions, MoonRaceState, MoonRaceMove, MoonRaceEvent>;
