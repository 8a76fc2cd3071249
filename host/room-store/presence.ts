import { MINUTE, type Now } from '../support/time.js';

/** Long enough for a phone to lie locked between two games. */
const AWAY_AFTER = 5 * MINUTE;

/** What the pages of one room have lately said. None of it is stored, so after a restart everyone has just been seen. */
export class Presence {
  private readonly since: number;
  private readonly seenAt = new Map<string, number>();
  private screenSeenAt: number;
  private race:
    { round: number; since: number; runs: Map<number, { score: number; at: number }> } | undefined;

  constructor(private readonly running: Now) {
    this.since = this.screenSeenAt = running();
  }

  see(id: string): void {
    this.seenAt.set(id, this.running());
  }

  isHere(id: string): boolean {
    return this.running() - (this.seenAt.get(id) ?? this.since) < AWAY_AFTER;
  }

  seeScreen(): void {
    this.screenSeenAt = this.running();
  }

  get isOnScreen(): boolean {
    return this.running() - this.screenSeenAt < AWAY_AFTER;
  }

  noteScore(round: number, seat: number, score: number): void {
    this.raceOf(round).runs.set(seat, { score, at: this.running() });
  }

  /** A racer's running score, and how long ago their page gave it. */
  runOf(round: number, seat: number): { score: number; silentMs: number } {
    const { since, runs } = this.raceOf(round);
    const { score = 0, at = since } = runs.get(seat) ?? {};
    return { score, silentMs: this.running() - at };
  }

  private raceOf(round: number) {
    if (this.race?.round !== round) this.race = { round, since: this.running(), runs: new Map() };
    return this.race;
  }
}
