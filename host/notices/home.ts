import { createHmac } from 'node:crypto';
import type { Now } from '../support/time.js';
import type { Notice } from '../wire/index.js';
import { SEND_TIMEOUT } from './channel.js';

/** isputnik.home knows its members' addresses and wishes, so it decides whether to mail. */
export async function callHome({ url, secret }: { url: string; secret: string }, notice: Notice, now: Now) {
  const body = JSON.stringify(notice);
  const timestamp = String(Math.floor(now() / 1000));
  const signature = createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex');
  const answer = await fetch(`${url}/api/games/notices`, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      'X-Isputnik-Timestamp': timestamp,
      'X-Isputnik-Signature': `sha256=${signature}`,
    },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(SEND_TIMEOUT),
  });
  await answer.body?.cancel();
  if (!answer.ok) throw new Error(`isputnik.home answered ${answer.status}.`);
}
