import { at } from '../../../engine/core/lists.js';
import { seededRandom } from '../../../engine/core/random.js';
import { optionsFrom, type GameDefinition } from '../../../engine/turns/contract.js';
import { anyLegalMove } from '../../../engine/turns/testing/random-play.js';
import type { MatchDetail, MatchSummary, Person } from '../../../host/wire/index.js';
import type { Rig } from '../testing/rig.js';

/** An online match between members of the dev family, who play at random through the API. */
export class RandomMatch {
  private readonly random = seededRandom(1);

  private constructor(
    private readonly rig: Rig,
    private readonly game: GameDefinition,
    private readonly people: readonly Person[],
    readonly id: string,
  ) {}

  static async start(rig: Rig, game: GameDefinition, seats: number): Promise<RandomMatch> {
    const people = rig.family.slice(0, seats);
    const { body } = await rig.api(at(people, 0)).post<MatchSummary>('/matches', {
      game: game.id,
      options: optionsFrom(game, { players: String(seats) }),
      seats: people.map(({ id, name }) => ({ id, name })),
    });
    if (body.error) throw new Error(body.error);
    const match = new RandomMatch(rig, game, people, body.id);
    for (let seat = 1; seat < seats; seat++) await match.post(seat, 'accept');
    return match;
  }

  get path(): string {
    return `/games/${this.game.id}/m/${this.id}`;
  }

  async post(seat: number, route: string, request?: object): Promise<void> {
    const { body } = await this.rig.api(at(this.people, seat)).post(`/matches/${this.id}/${route}`, request);
    if (body.error) throw new Error(body.error);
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
    return (await this.rig.api(at(this.people, seat)).get<MatchDetail>(`/matches/${this.id}`)).body;
  }
}
