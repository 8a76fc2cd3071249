import { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { at, range } from '../../../engine/core/lists.js';
import { pick, shuffled, type Random } from '../../../engine/core/random.js';
import { hasSecrets } from '../../../engine/turns/contract.js';
import { requireGame } from '../../../engine/turns/registry.js';
import { anyLegalMove } from '../../../engine/turns/testing/random-play.js';
import type { Client } from '../../../host/testing/client.js';
import type { Mode } from '../../../host/testing/family.js';
import { anyKey, anyRun } from '../../../host/testing/payloads.js';
import type { PushService } from '../../../host/testing/push-service.js';
import type { ArcadeReceipt, MatchDetail, MatchList } from '../../../host/wire/index.js';
import { KINDS, messageFact, moveFact, resultFact, scoreFact, type Kind } from './facts.js';
import { Evening } from './evening.js';
import { keepOwnThings, subscribe } from './own-things.js';
import { People } from './people.js';
import type { Sender } from './sender.js';

interface Table {
  game: string;
  options: object;
  people: number;
  /** They sit after the people. */
  computers?: number;
}

const TABLES: readonly Table[] = [
  { game: 'dots', options: { size: 10 }, people: 2 },
  { game: 'checkers', options: {}, people: 2 },
  { game: 'chess', options: {}, people: 2 },
  { game: 'gomoku', options: {}, people: 2 },
];
const LARGER_TABLES: readonly Table[] = [
  { game: 'dominoes', options: { players: 4 }, people: 3, computers: 1 },
  { game: 'durak', options: { players: 6 }, people: 4, computers: 2 },
  { game: 'moonrace', options: { players: 3 }, people: 2, computers: 1 },
  { game: 'sketch', options: { players: 3, seconds: null }, people: 3 },
];
const LARGER_AT_ONCE = 2;
const COMPUTER_POLL_MS = 50;
/** So that the room does not reach its limit of games. */
const ROUND_MS = 100;
const BUSY_MS = 50;

/** The host went away before it had answered. */
class NoAnswer extends Error {}

/** Matches with chat, and two devices that send scores and results, all as fast as the host answers. */
export class Load extends EventEmitter<Record<Kind, []>> implements Sender {
  /** What the host has said it stored, and no restore has since replaced. */
  readonly acknowledged = new Set<string>();
  /** How much it has ever acknowledged. */
  readonly counts = new Map(KINDS.map((kind) => [kind, 0]));
  /** Adds all that the original has no place for, so no import can follow. */
  isWide = false;
  origin = '';
  /** While it is set, a match may vanish or go back. */
  restoring = false;
  /** What each sender sent last under an id. A page would send it again, whether or not the host had it. */
  private readonly latest = new Map<string, () => Promise<unknown>>();

  readonly people: People;
  private readonly evening = new Evening(this);

  constructor(
    readonly random: Random,
    mode: Mode,
    readonly push: PushService,
  ) {
    super();
    this.people = new People(this, mode);
  }

  /** Goes on until the host stops answering. */
  async run(): Promise<void> {
    const senders = [
      ...TABLES.map((table) => () => this.play(table)),
      () => this.score(),
      () => this.report(),
    ];
    if (this.isWide) {
      const tables = shuffled(this.random, LARGER_TABLES).slice(0, LARGER_AT_ONCE);
      senders.push(...tables.map((table) => () => this.play(table)));
      senders.push(
        () => keepOwnThings(this),
        () => this.evening.playRound().then(() => pause(ROUND_MS)),
      );
    }
    await Promise.all(
      senders.map(async (send) => {
        try {
          for (;;) await send();
        } catch (error) {
          if (!(error instanceof NoAnswer)) throw error;
        }
      }),
    );
  }

  async resend(): Promise<void> {
    await Promise.all([...this.latest.values()].map((send) => send()));
    this.latest.clear();
  }

  /** After a restore, only what it has left counts. */
  keepOnly(held: ReadonlySet<string>): void {
    for (const fact of this.acknowledged) if (!held.has(fact)) this.acknowledged.delete(fact);
    this.latest.clear();
  }

  /** `undefined` if the host is too busy, or a restore has taken the ground from under the request. */
  async ask<Body>(who: string | Client, path: string, body?: object): Promise<Body | undefined> {
    const client = typeof who === 'string' ? (await this.people.named(who))?.client : who;
    if (!client) return undefined;
    const answer = await client
      .send<Body>(body ? 'POST' : 'GET', path, body)
      .catch((cause: unknown) => Promise.reject(new NoAnswer('The host did not answer.', { cause })));
    if (answer.status < 300) return answer.body;
    if (answer.status === 429) return pause(BUSY_MS, undefined);
    // A restore closes the room, and so signs its visitors out.
    const excused = [400, 404, 409, ...(typeof who === 'string' ? [] : [401])];
    if (this.restoring && excused.includes(answer.status)) return undefined;
    throw new Error(`${path} answered ${answer.status}: ${answer.body.error}`);
  }

  note(kind: Kind, fact: string): void {
    if (!this.acknowledged.has(fact)) this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
    this.acknowledged.add(fact);
    this.emit(kind);
  }

  repeatable<T>(sender: string, send: () => Promise<T>): Promise<T> {
    this.latest.set(sender, send);
    return send();
  }

  /** Takes up the table's match, or starts one, and plays it out. */
  private async play({ game, options, people, computers = 0 }: Table): Promise<void> {
    const rules = requireGame(game);
    const players = range(people).map((seat) => `${game}-${seat}`);
    const first = at(players, 0);
    const seats: object[] = [];
    for (const name of players) seats.push({ id: (await this.people.named(name))?.id, name });
    seats.push(...range(computers).map(() => ({ computer: 'easy' })));
    const listed = await this.ask<MatchList>(first, '/matches');
    const open =
      listed?.matches.find(({ status }) => status !== 'finished') ??
      (await this.ask<MatchDetail>(first, '/matches', { game, options, seats }));
    if (!open) return;
    const path = `/matches/${open.id}`;
    if (open.status === 'invited') {
      // So that notices of this match are queued and pushed under the kills.
      if (this.isWide) await subscribe(this, at(players, 1));
      for (const seat of open.awaited) await this.ask(at(players, seat), `${path}/accept`, {});
    }
    let match = await this.ask<MatchDetail>(first, path);
    while (match?.status === 'playing') {
      const seat = match.turn ?? 0;
      const mover = players[seat];
      if (!mover) {
        const ply = match.moveCount;
        await pause(COMPUTER_POLL_MS);
        match = await this.ask<MatchDetail>(first, path);
        if (match && match.moveCount > ply)
          this.note('move by a computer', `move by a computer ${match.id} ${ply}`);
        continue;
      }
      if (hasSecrets(rules)) match = await this.ask<MatchDetail>(mover, path);
      if (match?.turn !== seat) return;
      const { id, moveCount, state } = match;
      if (this.random() < 0.3) {
        const text = anyKey(this.random);
        if (await this.ask(pick(this.random, players), `${path}/messages`, { text }))
          this.note('message', messageFact(id, text));
      }
      const move = rules.parseMove(anyLegalMove(rules, state, this.random));
      const request = { move, moveCount, moveId: anyKey(this.random) };
      const place = computers > 0 ? request.moveId : moveCount;
      match = await this.repeatable(game, async () => {
        const played = await this.ask<MatchDetail>(mover, `${path}/moves`, request);
        if (played) this.note('strokes' in move ? 'drawing' : 'move', moveFact(id, place, move));
        return played;
      });
    }
  }

  private score(): Promise<void> {
    const run = anyRun(this.random);
    return this.repeatable('arcade', async () => {
      const receipt = await this.ask<ArcadeReceipt>('arcade', '/arcade/scores', run);
      if (receipt) this.note('score', scoreFact(run.key, receipt.score));
    });
  }

  private report(): Promise<void> {
    const result = { key: anyKey(this.random), game: 'chess', level: 'easy', result: 'won' };
    return this.repeatable('tv', async () => {
      if (await this.ask('tv', '/computer-results', result)) this.note('result', resultFact(result.key));
    });
  }
}
