import type { Allowance } from '../../../engine/playtime/allowance.js';
import { withSpan, type PlaySpan } from '../../../engine/playtime/spans.js';
import type { Playtime } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { memberKey } from '../../platform/session/session.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';

// What this device knows of a child's time. It is all in storage, so tabs share it and it needs no host.

const SPANS_A_REPORT = 100;
const MAX_UNSENT = 3000;
const NO_LIMITS: Allowance = { limits: null, setAt: 0, grant: null, spans: [] };

interface Reading {
  /** How far the host's date is ahead of the device's. */
  readonly offset: number;
  readonly last: number;
}

const toldKey = () => memberKey('playtime');
const unsentKey = () => memberKey('playtime:unsent');
const clockKey = () => memberKey('playtime:clock');

/** The host's last word. */
export const told = (): Playtime | null => readJson(toldKey()) as Playtime | null;
const unsent = (): PlaySpan[] => (readJson(unsentKey()) as PlaySpan[] | null) ?? [];

/** The host's date, as well as the device can tell. Setting the device's clock back does not turn it back. */
export function hostNow(): number {
  const { offset = 0, last = 0 } = (readJson(clockKey()) ?? {}) as Partial<Reading>;
  const date = Date.now();
  const now = Math.max(last, date + offset);
  writeJson(clockKey(), { offset: now - date, last: now } satisfies Reading);
  return now;
}

export function allowance(): Allowance {
  const known = told() ?? NO_LIMITS;
  return { ...known, spans: [...known.spans, ...unsent()] };
}

export const notePlay = (span: PlaySpan): void =>
  writeJson(unsentKey(), withSpan(unsent(), span).slice(-MAX_UNSENT));

function take(answer: Playtime): void {
  const last = Math.round(answer.now);
  writeJson(toldKey(), answer);
  writeJson(clockKey(), { offset: last - Date.now(), last } satisfies Reading);
}

/** Hands in the play that the host has not heard of, and takes its word for the rest. */
export async function settleWithHost(): Promise<void> {
  const spans = unsent().slice(-SPANS_A_REPORT);
  take(await (spans.length > 0 ? api('POST /playtime', { body: { spans } }) : api('GET /playtime')));
  // One that has grown meanwhile goes again, and still counts once.
  const isSent = ({ from, to }: PlaySpan) => spans.some((span) => span.from === from && span.to === to);
  writeJson(
    unsentKey(),
    unsent().filter((span) => !isSent(span)),
  );
}

export const askForMore = async (): Promise<void> => take(await api('POST /playtime/request'));
