import { ApiError } from '../net/api.js';
import { newKey } from '../net/keys.js';
import { memberKey } from '../session/session.js';
import { readJson, remove, writeJson } from '../storage/storage.js';

const MAX_KEPT = 20;

/** A request whose answer has not come, so that nobody here knows whether the host took it. */
export interface Attempt {
  readonly terms: string;
  readonly key: string;
  /** The ids of what was there before it, for a host that takes no key. */
  readonly earlier: readonly string[];
}

function stored(): Attempt[] {
  const attempts = readJson(memberKey('attempts'));
  return Array.isArray(attempts) ? (attempts as (Attempt | null)[]).filter((each) => each !== null) : [];
}

function forget({ terms }: Attempt): void {
  const others = stored().filter((each) => each.terms !== terms);
  if (others.length > 0) writeJson(memberKey('attempts'), others);
  else remove(memberKey('attempts'));
}

/** The host has looked at what the attempt made, if anything, so the same key would be refused for ever. */
const isFinal = (error: unknown): boolean =>
  error instanceof ApiError && [404, 409].includes(error.status) && error.reason !== undefined;

async function settling<Answer>(attempt: Attempt, sending: Promise<Answer>): Promise<Answer> {
  try {
    const answer = await sending;
    forget(attempt);
    return answer;
  } catch (error) {
    if (isFinal(error)) forget(attempt);
    throw error;
  }
}

interface Request<Answer> {
  send(attempt: Attempt): Promise<Answer>;
  /** Gives nothing if what the lost attempt made is of no more use, so that a new one is wanted. */
  repeat(attempt: Attempt): Promise<Answer | undefined>;
  listEarlier?(): Promise<string[]>;
}

/** Sends a request, or repeats the one on the same `terms` whose answer was lost, on whichever page that was. */
export async function sendOnce<Answer>(terms: unknown, request: Request<Answer>): Promise<Answer> {
  const text = JSON.stringify(terms);
  const lost = stored().find((each) => each.terms === text);
  const repeated = lost && (await settling(lost, request.repeat(lost)));
  if (repeated) return repeated;
  const attempt = { terms: text, key: newKey(), earlier: (await request.listEarlier?.()) ?? [] };
  writeJson(memberKey('attempts'), [...stored(), attempt].slice(-MAX_KEPT));
  return settling(attempt, request.send(attempt));
}
