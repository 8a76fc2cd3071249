import type { JoinLink, NewMember, SignedIn } from '../wire/index.js';
import type { Answer, Client } from './client.js';
import { startTestHost, type TestHost } from './test-host.js';

interface Reachable extends Pick<TestHost, 'client'> {
  readonly greeting: readonly string[] | Promise<readonly string[]>;
}

export const startHousehold = (env: NodeJS.ProcessEnv = {}): Promise<TestHost> =>
  startTestHost({ GATEWAY_SECRET: '', ...env });

/** The token of the first set-up or join link in a text. */
export const tokenIn = (text: string): string => /\/games\/(?:setup|join)\/([\w-]+)/.exec(text)?.[1] ?? '';

/** A browser that has been to the host once, and so holds the CSRF cookie. */
export async function newBrowser(host: Reachable): Promise<Client> {
  const browser = host.client();
  await browser.get('/api/household/status');
  return browser;
}

async function signIn(host: Reachable, path: string, request: object) {
  const browser = await newBrowser(host);
  const { status, body } = await browser.post<SignedIn>(path, request);
  if (status !== 200) throw new Error(`${path} answered ${status}: ${body.error}`);
  return { browser, ...body.member };
}

/** Uses the printed link. */
export const setUpAdmin = async (host: Reachable, name = 'Vera', lang?: string) =>
  signIn(host, '/api/household/setup', { token: tokenIn((await host.greeting).join('\n')), name, lang });

/** The admin adds a member, who joins from a browser of their own. */
export async function addAndJoin(host: Reachable, admin: Client, name: string) {
  const { body } = await admin.post<NewMember>('/api/household/members', { name });
  return joinBy(host, tokenIn(body.link.url));
}

export const joinBy = (host: Reachable, token: string) => signIn(host, '/api/household/join', { token });

/** The token of a new join link. */
export const linkFor = async (browser: Client, id: string): Promise<string> =>
  tokenIn((await browser.post<JoinLink>(`/api/household/members/${id}/links`)).body.url);

export const outcome = ({ status, body }: Answer<object>) => [status, body.reason];
