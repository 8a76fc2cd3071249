import { knownRuns } from '../../../engine/arcade/testing/runs.js';
import { at } from '../../../engine/core/lists.js';
import { seededRandom } from '../../../engine/core/random.js';
import { turnOf } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { requireGame, gamesForTwo } from '../../../engine/turns/registry.js';
import { anyLegalMove } from '../../../engine/turns/testing/random-play.js';
import type { Pair } from '../../../engine/turns/two-seats.js';
import type { Answer, Client } from '../../../host/testing/client.js';
import { addAndJoin, newBrowser, setUpAdmin } from '../../../host/testing/household.js';
import type { MatchDetail, MatchSummary, NewAwards, Person } from '../../../host/wire/index.js';
import type { HostProcess } from '../testing/host-process.js';
import type { Language } from '../testing/rig.js';

const NAMES: Readonly<Record<Language, readonly string[]>> = {
  en: ['Vera', 'Grandma Wilhelmina', 'Ilya', 'Max 🚀', 'Nina', 'Tom', 'Uncle Boris', 'Zoe'],
  ru: ['Вера', 'Бабушка Александра', 'Илья', 'Макс 🚀', 'Нина', 'Тимофей', 'Дядя Боря', 'Зоя'],
  fa: ['ورا', 'مادربزرگ فرخنده', 'Ilya', 'مانی 🚀', 'نینا', 'آرش', 'عمو بهرام', 'سارا'],
};
const FAMILY_SIZE = 4;

export interface Member extends Person {
  readonly api: Client;
}

export function bodyOf<Body>({ status, body }: Answer<Body>): Body {
  if (status >= 400) throw new Error(`The host answered ${status}: ${body.error}`);
  return body;
}

const memberOf = ({ browser, ...person }: Person & { browser: Client }): Member => ({
  ...person,
  api: browser,
});

const addMember = (host: HostProcess, admin: Member, name: string): Promise<Member> =>
  addAndJoin(host, admin.api, name).then(memberOf);

/** Sets a new household up, with its admin first. */
export async function signUp(host: HostProcess, lang: Language, size: number): Promise<Member[]> {
  const [first, ...others] = NAMES[lang].slice(0, size);
  const admin = memberOf(await setUpAdmin(host, first, lang));
  const members = [admin];
  for (const name of others) members.push(await addMember(host, admin, name));
  return members;
}

/** A household that has been playing for a while, so that no page is empty. */
export class Family {
  private readonly random = seededRandom(1);

  private relatives = 0;

  private constructor(
    private readonly host: HostProcess,
    private readonly lang: Language,
    readonly members: readonly Member[],
  ) {}

  static async found(host: HostProcess, lang: Language): Promise<Family> {
    const family = new Family(host, lang, await signUp(host, lang, FAMILY_SIZE));
    await family.playAWhile();
    return family;
  }

  get admin(): Member {
    return at(this.members, 0);
  }

  /** One more member, signed in on a device of their own. */
  async addRelative(): Promise<Member> {
    return addMember(this.host, this.admin, `${at(NAMES[this.lang], FAMILY_SIZE)} ${++this.relatives}`);
  }

  /** A browser that is nobody's. */
  newBrowser(): Promise<Client> {
    return newBrowser(this.host);
  }

  async invite(game: string, [from, to]: Pair<Member>): Promise<string> {
    const request = { game, options: optionsFrom(requireGame(game)), opponent: { id: to.id, name: to.name } };
    return bodyOf(await from.api.post<MatchSummary>('/matches', request)).id;
  }

  /** The admin against another member, some random moves in. Resolves to the match's id. */
  async match(gameId: string, length: number, rival = at(this.members, 1)): Promise<string> {
    const players = [this.admin, rival] as const;
    const id = await this.invite(gameId, players);
    const read = async ({ api }: Member) => bodyOf(await api.get<MatchDetail>(`/matches/${id}`));
    bodyOf(await rival.api.post(`/matches/${id}/accept`));
    for (let moveCount = 0; moveCount < length; moveCount++) {
      const mover = at(players, turnOf((await read(rival)).state) ?? 0);
      const move = anyLegalMove(requireGame(gameId), (await read(mover)).state, this.random);
      bodyOf(await mover.api.post(`/matches/${id}/moves`, { move, moveCount }));
    }
    return id;
  }

  async finishedMatch(gameId: string, loser: Member, rival = loser): Promise<string> {
    const id = await this.match(gameId, 12, rival);
    bodyOf(await loser.api.post(`/matches/${id}/resign`));
    return id;
  }

  private async playAWhile(): Promise<void> {
    const { admin, members } = this;
    for (const [index, { id }] of [...gamesForTwo, ...gamesForTwo].entries()) {
      const rival = at(members, 1 + (index % 3));
      await this.finishedMatch(id, index % 4 ? rival : admin, rival);
      const win = {
        key: `walk-win-${index}`,
        game: id,
        level: index % 2 ? 'master' : 'normal',
        result: 'won',
      };
      bodyOf(await at(members, index % 4).api.post('/computer-results', win));
    }
    for (const [index, { game, recording }] of knownRuns.entries()) {
      const run = { game: game.id, ...recording, key: `walk-run-${index}` };
      bodyOf(await at(members, index % 4).api.post('/arcade/scores', run));
    }
    await this.invite('dominoes', [at(members, 2), admin]);
    await this.match('gomoku', 5, at(members, 3));
    // Toasts for all those awards would lie over every page.
    const { awards } = bodyOf(await admin.api.get<NewAwards>('/awards/new'));
    bodyOf(await admin.api.post('/awards/seen', { ids: awards.map(({ id }) => id) }));
  }
}
