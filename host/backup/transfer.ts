import { on } from 'node:events';
import { open, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Context } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { KIB } from '../routing/route.js';
import { codeOf } from '../support/errors.js';
import { version } from '../support/package.js';
import { damaged, refuseRestore } from './stage.js';
import type { BackupState } from '../services/backup-state.js';

const MAX_UPLOAD_MIB = 512;
const MAX_DOWNLOADS = 4;
export const VERSION_HEADER = 'X-Isputnik-Backup-Version';

/** Each download holds a whole copy on the disk. */
export async function asDownload(state: BackupState, work: () => Promise<void>): Promise<undefined> {
  if (state.downloads >= MAX_DOWNLOADS) {
    const message = `At most ${MAX_DOWNLOADS} backups are downloaded at once.`;
    throw new Refusal(429, 'too-many', message, { retryAfter: 10 });
  }
  state.downloads++;
  await work().finally(() => state.downloads--);
}

/** Resolves once the file is closed again, however the download has ended. */
export async function send({ stallMs }: BackupState, ctx: Context, file: string, day: string): Promise<void> {
  const handle = await open(file, 'r');
  try {
    ctx.attachment(`isputnik-games-${day}.sqlite`);
    ctx.set({ 'Content-Type': 'application/vnd.sqlite3', [VERSION_HEADER]: version });
    ctx.length = (await handle.stat()).size;
    ctx.status = 200;
    ctx.respond = false;
    ctx.res.setTimeout(stallMs, () => ctx.res.destroy());
    // Whoever downloads sees a connection that ends short of its length, and can be told no more.
    await pipeline(handle.createReadStream({ highWaterMark: 256 * KIB }), ctx.res).catch(() =>
      ctx.res.destroy(),
    );
  } finally {
    await handle.close();
  }
}

/** The later of two restores is the one that is meant, so an upload that is still coming in must not follow it. */
export function endUpload({ upload }: BackupState): void {
  upload?.abort(refuseRestore(409, 'restore-superseded', 'Another restore was started during this upload.'));
}

/** Writes the request's body to `file`. */
export async function receive(state: BackupState, ctx: Context, file: string): Promise<void> {
  const limit = MAX_UPLOAD_MIB * KIB * KIB;
  const tooLarge = () => new Refusal(413, 'too-large', `A backup can be at most ${MAX_UPLOAD_MIB} MiB.`);
  const upload = new AbortController();
  const stall = setTimeout(
    () => upload.abort(refuseRestore(408, 'upload-stalled', 'The upload stopped before its end.')),
    state.stallMs,
  );
  async function* capped() {
    // Unlike the request's own iterator, this one can be ended while it waits, and leaves the connection to answer on.
    const chunks = on(ctx.req, 'data', { signal: upload.signal, close: ['end'], highWaterMark: 16 });
    let received = 0;
    for await (const [chunk] of chunks as AsyncIterable<[Buffer]>) {
      if ((received += chunk.length) > limit) throw tooLarge();
      stall.refresh();
      yield chunk;
    }
  }
  try {
    if (ctx.request.length > limit) throw tooLarge();
    endUpload(state);
    state.upload = upload;
    const handle = await open(file, 'w', 0o600);
    await writeFile(handle, capped()).finally(() => handle.close());
  } catch (error) {
    if (!ctx.req.complete) ctx.set('Connection', 'close');
    upload.signal.throwIfAborted();
    throw codeOf(error) === 'ECONNRESET' ? damaged('the upload was cut off') : error;
  } finally {
    clearTimeout(stall);
  }
}
