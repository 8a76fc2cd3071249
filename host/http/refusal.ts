import type { EventName } from '../events/events.js';

interface Extras {
  details?: unknown;
  /** What the admin's events call it, where the status alone does not say. */
  event?: EventName;
  /** What the log and the events say, where the reason is for the caller alone. */
  loggedReason?: string;
  /** On a 401: the caller's guest link no longer works. */
  guest?: true;
  /** The same request may be taken later, though its status says that it is invalid. */
  retry?: true;
  /** Seconds, on a 429 and with `retry`. */
  retryAfter?: number;
}

/** A request that the host turns down. `reason` is a stable code, listed in docs/developing/api.md. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
    readonly extras: Extras = {},
  ) {
    super(message);
    this.name = 'Refusal';
  }

  get loggedReason(): string {
    return this.extras.loggedReason ?? this.reason;
  }
}

export const notFound = (): Refusal => new Refusal(404, 'not-found', 'There is nothing at this address.');
