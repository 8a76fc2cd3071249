import type { Room } from '../wire/index.js';
import type { Client } from './client.js';
import { newBrowser } from './household.js';
import { until } from './patience.js';
import type { TestHost } from './test-host.js';

export const DOTS = { game: 'dots', options: { size: 10 } };

/** A room on the screen of `tv`, which these people have joined in this order. */
export async function openRoom(tv: Client, people: readonly Client[] = []) {
  const { code } = (await tv.post<Room>('/rooms')).body;
  const path = `/rooms/${code}`;
  for (const person of people) await person.post(`${path}/join`, {});
  const read = async () => (await tv.get<Room>(`${path}?as=onlooker`)).body;

  /** Resolves once the room has the result. */
  async function resign(loser: Client): Promise<Room> {
    await loser.post(`/matches/${(await read()).round?.matchId}/resign`);
    await until(async () => (await read()).round?.ranks !== null);
    return read();
  }

  /** A stranger's browser that has asked to come in, and the id under which it waits. */
  async function askToVisit(host: Pick<TestHost, 'client' | 'greeting'>, name: string) {
    const browser = await newBrowser(host);
    const answer = await browser.post(`/api/household/visitors/${code}`, { name });
    return { browser, answer, id: (await read()).waiting.find((each) => each.name === name)?.id };
  }

  return { code, path, read, resign, askToVisit };
}
