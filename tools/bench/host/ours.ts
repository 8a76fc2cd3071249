import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { at, range } from '../../../engine/core/lists.js';
import type { Pair } from '../../../engine/turns/two-seats.js';
import { openDatabase } from '../../../host/db/open.js';
import { addMember } from '../../../host/household/roster.js';
import { admit } from '../../../host/household/sessions.js';
import { newToken } from '../../../host/household/tokens.js';
import { GATEWAY_SECRET, gatewayHeaders } from '../../../host/testing/client.js';
import type { MatchChange, MatchSummary } from '../../../host/wire/index.js';
import { bin } from '../../setup/outputs.js';
import { Caller, type Headers } from './caller.js';
import { openLine } from './line.js';
import type { Bench } from './measure.js';
import { startServer, type Server } from './server.js';
import { OPTIONS, Table, type Referee } from './table.js';

export const API = '/games/api';
const MATCH_EVENT = 'event: match\ndata: ';

export interface Member {
  readonly id: string;
  readonly headers: Headers;
}

export interface Player extends Member {
  readonly caller: Caller;
}

export interface OurHost extends Referee {
  readonly players: readonly Player[];
}

/** Makes a household's database, each member signed in on a device. The first is the admin. */
export async function foundHousehold(file: string, size: number): Promise<Member[]> {
  const db = await openDatabase(file);
  const members = range(size).map((index) =>
    db.write(async (trx): Promise<Member> => {
      const person = { name: `Member ${index + 1}`, role: index ? 'member' : 'admin', lang: 'en' } as const;
      const { id, name } = await addMember(trx, person, Date.now());
      await trx('members').insert({ id, name });
      const { token } = await admit(trx, { members: [id], kind: 'browser', userAgent: 'bench' }, Date.now());
      const csrf = newToken();
      const Cookie = `isputnik_games_session=${token}; isputnik_csrf=${csrf}`;
      return { id, headers: { Cookie, 'X-CSRF-Token': csrf } };
    }),
  );
  return Promise.all(members).finally(() => db.close());
}

/** Seat 0 invites, and seat 1 accepts. Gives the match's id. */
export async function startMatch([inviter, invited]: Pair<Player>): Promise<string> {
  const invitation = { game: 'dots', options: OPTIONS, opponent: { id: invited.id, name: invited.id } };
  const { id } = await inviter.caller.post<MatchSummary>(`${API}/matches`, invitation);
  await invited.caller.post(`${API}/matches/${id}/accept`);
  return id;
}

export async function listen({ caller }: Player, hear: (change: MatchChange) => void): Promise<void> {
  let unread = '';
  (await caller.open('GET', `${API}/stream`)).setEncoding('utf8').on('data', (text: string) => {
    const frames = (unread + text).split('\n\n');
    unread = frames.pop() ?? '';
    for (const frame of frames) {
      if (frame.startsWith(MATCH_EVENT)) hear(JSON.parse(frame.slice(MATCH_EVENT.length)) as MatchChange);
    }
  });
}

/** Each member opens a stream. Tables take the members two by two, and move as the page does. */
async function connect(bench: Bench, server: Server, members: readonly Member[]): Promise<OurHost> {
  const players = members.map(({ id, headers }) => ({
    id,
    headers,
    caller: new Caller(bench, server.port, headers),
  }));
  const tables = new Map<string, Table>();
  for (const player of players) {
    await listen(player, ({ id, players: [first], moveCount }) =>
      tables.get(id)?.saw(first?.id === player.id ? 0 : 1, moveCount),
    );
  }
  async function openTable(number: number): Promise<Table> {
    const playerAt = (seat: number) => at(players, (2 * number + seat) % players.length);
    const id = await startMatch([playerAt(0), playerAt(1)]);
    const lineAt = (seat: number) =>
      openLine(bench, server.port, `${API}/matches/${id}/moves`, {
        ...playerAt(seat).headers,
        Prefer: 'return=minimal',
      });
    const lines = [await lineAt(0), await lineAt(1)] as const;
    const table = new Table(number, (seat, move, moveCount) =>
      lines[seat]({ move, moveCount, takebacks: 0, moveId: randomUUID() }),
    );
    tables.set(id, table);
    return table;
  }
  return { server, players, openTables: (count) => Promise.all(range(count).map(openTable)) };
}

export function startBuilt(bench: Bench, env: NodeJS.ProcessEnv, database?: string): Promise<Server> {
  return startServer(bench, {
    file: bin,
    nodeFlags: bench.profileTo ? ['--cpu-prof', `--cpu-prof-dir=${bench.profileTo}`] : [],
    env: (folder) => ({ ...env, DB_PATH: database ?? join(folder, 'games.sqlite') }),
  });
}

/** The host as it runs behind isputnik.home, a log line for each request included, with room for the streams. */
export async function startBehindGateway(bench: Bench, people: number, streams = people): Promise<OurHost> {
  const server = await startBuilt(bench, { GATEWAY_SECRET, MAX_STREAMS: String(streams) });
  const members = range(people)
    .map((index) => `member-${index}`)
    .map((id) => ({ id, headers: gatewayHeaders(id) }));
  return connect(bench, server, members);
}

/** The host as a household runs it, where each request is checked against the signed-in devices. */
export async function startHousehold(
  bench: Bench,
  file: string,
  members: readonly Member[],
): Promise<OurHost> {
  return connect(bench, await startBuilt(bench, { AUTH: 'household', BACKUP_KEEP: '0' }, file), members);
}
