import { at } from '../../../engine/core/lists.js';
import { seededRandom } from '../../../engine/core/random.js';
import { type GameDefinition } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { anyLegalMove } from '../../../engine/turns/testing/random-play.js';
import type { MatchDetail, MatchSummary } from '../../../host/wire/index.js';
import { bodyOf, type Member } from './family.js';

/** An online match between members, who play at random through the API. */
export class RandomMatch {
  private readonly random = seededRandom(1);

  private constructor(
    private readonly game: GameDefinition,
    readonly people: readonly Member[],
    readonly id: string,
  ) {}

  static async start(game: GameDefinition, people: readonly Member[]): Promise<RandomMatch> {
    const invited = await at(people, 0).api.post<MatchSummary>('/matches', {
      game: game.id,
      options: optionsFrom(game, { players: String(people.length) }),
      seats: people.map(({ id, name }) => ({ id, name })),
    });
    const match = new RandomMatch(game, people, bodyOf(invited).id);
    for (let seat = 1; seat < people.length; seat++) await match.post(seat, 'accept');
    return match;
  }

  get path(): string {
    return `/games/${this.game.id}/m/${this.id}`;
  }

  async post(seat: number, route: string, request?: object): Promise<void> {
    bodyOf(await at(this.people, seat).api.post(`/matches/${this.id}/${route}`, request));
  }

  /** So many moves, or all that are left. */
  async play(moves = Infinity): Promise<void> {
    let match = await this.seenFrom(0);
    for (let played = 0; played < moves && match.turn !== null; played++) {
      const seat = match.turn;
      const { state, moveCount } = await this.seenFrom(seat);
      await this.post(seat, 'moves', { move: anyLegalMove(this.game, state, this.random, seat), moveCount });
      match = await this.seenFrom(0);
    }
  }

  private async seenFrom(seat: number): Promise<MatchDetail> {
    return bodyOf(await at(this.people, seat).api.get<MatchDetail>(`/matches/${this.id}`));
  }
}
