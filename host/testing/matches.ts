import { at } from '../../engine/core/lists.js';
import type { MatchDetail, MatchSummary } from '../wire/index.js';
import type { Answer, Client } from './client.js';
import type { TestHost } from './test-host.js';

type Callable = Pick<TestHost, 'as'>;

export interface Setup {
  game?: string;
  options?: object;
  /** Seat 0, who invites, and seat 1. */
  players?: [string, string];
}

/** A match between Vera and Ilya, small Dots unless `setup` says otherwise, that is still an invitation. */
export async function inviteToMatch(host: Callable, setup: Setup = {}) {
  const { game = 'dots', options = { size: 10 }, players = ['vera', 'ilya'] } = setup;
  const seats: [Client, Client] = [host.as(players[0]), host.as(players[1])];
  const opponent = { id: players[1], name: players[1] };
  const { status, body } = await seats[0].post<MatchSummary>('/matches', { game, options, opponent });
  if (status !== 201) throw new Error(`Inviting answered ${status}: ${body.error}`);
  const path = `/matches/${body.id}`;

  /** Plays each move for whoever is to move, and gives the last answer. */
  async function play(...moves: object[]): Promise<Answer<MatchDetail>> {
    let last = await seats[0].get<MatchDetail>(path);
    for (const move of moves) {
      const { turn, moveCount } = last.body;
      last = await at(seats, turn ?? 0).post<MatchDetail>(`${path}/moves`, { move, moveCount });
      if (last.status !== 200) throw new Error(`A move answered ${last.status}: ${last.body.error}`);
    }
    return last;
  }
  return { id: body.id, path, seats, play };
}

/** The same match, accepted. */
export async function startMatch(host: Callable, setup?: Setup) {
  const match = await inviteToMatch(host, setup);
  await match.seats[1].post(`${match.path}/accept`);
  return match;
}

/** Seven moves of Dots, with which seat 0 rings the dot at 5,5. */
export const CAPTURE = [
  { x: 5, y: 4 },
  { x: 5, y: 5 },
  { x: 4, y: 5 },
  { x: 0, y: 0 },
  { x: 6, y: 5 },
  { x: 9, y: 9 },
  { x: 5, y: 6 },
];
