import { LONGEST_SAVE, LONGEST_TRAIL, MOST_SAVES } from '../../../engine/shelf/limits.js';
import { haveParted, isAhead } from '../../../engine/shelf/trail.js';
import type { SaveReceipt, SaveSummary } from '../../../host/wire/index.js';
import { api, ApiError, offline } from '../net/api.js';
import { coalesced, ignoreFailure } from '../net/coalesce.js';
import { withPatience } from '../net/patience.js';
import { currentUser, isGuest, session } from '../session/session.js';
import { deviceSaves, readDeviceSave, replaceSave, type DeviceSave } from './device-saves.js';
import { hostRevision, hostSaves, hostShelf, isShelfRefused } from './shelf.js';

/** Changes within this time share a request. */
const GATHER_MS = 2000;
const RETRY_MS = 30_000;
/** A browser lets 64 KiB of requests outlive their page. */
const LONGEST_PARTING_SAVE = 20_000;

/** Why the host does not take a save, which then stays on this device alone. */
export function whyOnlyHere({ id, text, trail, closed }: DeviceSave): 'large' | 'full' | undefined {
  if (trail.length > LONGEST_TRAIL || (!closed && (text ?? '').length > LONGEST_SAVE)) return 'large';
  return !closed && !hostRevision(id) && (hostSaves()?.length ?? 0) >= MOST_SAVES ? 'full' : undefined;
}

function isDue(save: DeviceSave): boolean {
  const reason = whyOnlyHere(save);
  // One that has gone from a full shelf may have been closed elsewhere, which only sending it tells.
  if (save.untouched || reason === 'large' || (reason === 'full' && !save.revision)) return false;
  return save.unsent !== undefined || (!save.closed && save.revision !== hostRevision(save.id));
}

const isStill = (member: string): boolean => session.peek()?.user.id === member;

function noteOnHost(id: string, summary: SaveSummary | null): void {
  const others = hostSaves()?.filter((save) => save.id !== id);
  if (others) hostShelf.set({ member: currentUser().id, saves: summary ? [summary, ...others] : others });
}

/** The device's save, which may have been played on since it was `sent`, with what the host has answered. */
function afterReceipt(save: DeviceSave, sent: DeviceSave, receipt: SaveReceipt): DeviceSave {
  const { id, forked, playedAt, revision, later } = receipt;
  const placed = {
    ...save,
    id,
    forked: forked || save.forked,
    revision: revision ?? undefined,
    ...(id !== save.id && { formerId: save.id }),
  };
  if (later && !haveParted(later.trail, save.trail)) {
    const theirs = { ...later, closed: later.text === null };
    if (isAhead(theirs, save) && !(theirs.closed && save.closed && later.trail === save.trail))
      return { ...placed, ...theirs, playedAt, unsent: undefined };
  }
  const isSent = revision !== null && !isAhead(save, sent) && placed.forked === forked;
  return isSent ? { ...placed, playedAt, unsent: undefined } : { ...placed, unsent: save.unsent ?? 'step' };
}

async function send(sent: DeviceSave): Promise<void> {
  const member = currentUser().id;
  const { id, game, facts, playedAt, trail, spent, forked } = sent;
  const text = sent.closed ? null : sent.text;
  const body = { member, game, facts, playedAt, trail, spent, forked, text };
  const keepalive = trail.length + (text?.length ?? 0) <= LONGEST_PARTING_SAVE;
  const receipt = await api('POST /saves/:id', { id, body, keepalive }).catch((error: unknown) => {
    if (!(error instanceof ApiError && error.reason === 'shelf-full')) throw error;
    void hostShelf.refresh();
    return { id, forked, playedAt, revision: null, later: undefined };
  });
  if (!isStill(member)) return;
  const { revision, later } = receipt;
  const isOpen = revision !== null && (later ?? body).text !== null;
  const summary = { id: receipt.id, game, facts: later?.facts ?? facts, playedAt: receipt.playedAt };
  noteOnHost(receipt.id, isOpen ? { ...summary, revision } : null);
  // Another request, of this tab or another, may have had its answer first.
  const save = readDeviceSave(id);
  if (!save || haveParted(save.trail, sent.trail)) return;
  const next = afterReceipt(save, sent, receipt);
  replaceSave(id, next.text === null && !next.unsent ? null : next, 'host');
}

async function fetchSave(id: string): Promise<void> {
  const member = currentUser().id;
  const save = await api('GET /saves/:id', { id });
  if (isStill(member) && !readDeviceSave(id)) replaceSave(id, { ...save, closed: false }, 'host');
}

/** What the host has against one save must not hold up the others. */
function skipRefused(error: unknown): void {
  if (!(error instanceof ApiError && [400, 404, 413].includes(error.status))) throw error;
}

let timer: number | undefined;

function syncIn(delay: number): void {
  timer ??= window.setTimeout(() => void syncShelf(), delay);
}

/** Sends what the host lacks, and fetches what the device lacks. Never rejects for the network. */
export const syncShelf = coalesced(async () => {
  clearTimeout(timer);
  timer = undefined;
  if (!session.peek() || isGuest()) return;
  const member = currentUser().id;
  if (!hostSaves()) await hostShelf.refresh();
  if (isShelfRefused()) return sendAtOnce();
  try {
    // The closed ones go first, since they make room.
    for (const { id } of deviceSaves().sort((a, b) => Number(b.closed) - Number(a.closed))) {
      const save = isStill(member) && hostSaves() && readDeviceSave(id);
      if (save && isDue(save)) await send(save).catch(skipRefused);
    }
    for (const { id } of hostSaves() ?? [])
      if (isStill(member) && !readDeviceSave(id)) await fetchSave(id).catch(skipRefused);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.isPassing) window.setTimeout(() => syncIn(0), RETRY_MS);
  }
});

/** For a page that is about to open a save. With no word from the host, the device's own will do. */
export async function catchUp(): Promise<void> {
  if (isGuest() || offline.peek()) return;
  await withPatience(hostShelf.refresh().then(() => hostSaves() && syncShelf()));
}

/** A page that hides may never run again, so nothing waits for its turn. */
function sendAtOnce(): void {
  if (!session.peek() || isGuest()) return;
  for (const save of deviceSaves()) if (save.unsent && isDue(save)) send(save).catch(ignoreFailure);
}

/** After a change on this device. */
export function sendSoon(): void {
  if (document.hidden) sendAtOnce();
  else syncIn(GATHER_MS);
}

document.addEventListener('visibilitychange', () => document.hidden && sendAtOnce());
window.addEventListener('pagehide', sendAtOnce);
