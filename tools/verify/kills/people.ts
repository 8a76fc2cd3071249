import { Client, gatewayHeaders } from '../../../host/testing/client.js';
import type { Mode } from '../../../host/testing/family.js';
import { tokenIn } from '../../../host/testing/household.js';
import type { NewMember, SignedIn } from '../../../host/wire/index.js';
import type { Sender } from './sender.js';

export const ADMIN = 'admin';

interface Member {
  id: string;
  client: Client;
}

/** The members, by name. In a household each is added and signs in when first wanted, under the kills. */
export class People {
  /** Those whose device has asked for pushes. */
  readonly subscribed = new Set<string>();
  private readonly signedIn = new Map<string, Member>();
  private added = 0;

  constructor(
    private readonly load: Sender,
    readonly mode: Mode,
  ) {}

  newBrowser(): Client {
    const browser = new Client(() => this.load.origin);
    browser.cookies.set('isputnik_csrf', 'csrf');
    return browser;
  }

  async setUp(token: string): Promise<void> {
    await this.signIn(ADMIN, 'setup', { token, name: ADMIN });
  }

  /** `undefined` if they could not come in just now. */
  async named(name: string): Promise<Member | undefined> {
    if (this.mode === 'household') return this.signedIn.get(name) ?? this.add(name);
    const headers = gatewayHeaders({ id: name, role: name === ADMIN ? 'admin' : 'member' });
    return { id: name, client: new Client(() => this.load.origin, headers) };
  }

  private async add(name: string): Promise<Member | undefined> {
    // An earlier try may have been stored and not answered, and has then taken the name.
    const request = { name: `${name} ${++this.added}` };
    const added = await this.load.ask<NewMember>(ADMIN, '/api/household/members', request);
    if (!added) return undefined;
    this.load.note('member', `member ${added.member.id}`);
    return this.signIn(name, 'join', { token: tokenIn(added.link.url) });
  }

  private async signIn(name: string, door: string, request: object): Promise<Member | undefined> {
    const client = this.newBrowser();
    const answer = await this.load.ask<SignedIn>(client, `/api/household/${door}`, request);
    if (!answer) return undefined;
    this.load.note('device', `device ${answer.member.id}`);
    this.signedIn.set(name, { id: answer.member.id, client });
    return this.signedIn.get(name);
  }
}

export type Crowd = Sender & { readonly people: People };
