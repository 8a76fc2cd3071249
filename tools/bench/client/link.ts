import type { MatchList } from '../../../host/wire/index.js';
import { Relay } from '../../e2e/testing/relay.js';
import type { Rig } from '../../e2e/testing/rig.js';
import type { Line, Member } from './weight.js';

/** Times the limit, which is two round trips and the bytes at full speed. */
export const LINK_BUDGET = 1.5;
export const LINK_BYTES = 295_000;

const SLOWDOWN = 4;
const LATENCY_MS = 150;
const BYTES_A_SECOND = 1_600_000 / 8;

/** Notes when the frame is drawn in which a piece can first be picked up. */
const NOTE_PLAYABLE = `window.playable = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector('[data-target][aria-disabled="false"]')) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ['aria-disabled'] });
})`;

export interface Transfer {
  readonly path: string;
  readonly from: number;
  readonly to: number;
  readonly bytes: number;
}

function transfersUntil(moment: number): Transfer[] {
  const entries = ['navigation', 'resource'].flatMap(
    (type) => performance.getEntriesByType(type) as PerformanceResourceTiming[],
  );
  return entries
    .filter(({ responseEnd }) => responseEnd <= moment)
    .map(({ name, startTime, responseEnd, transferSize }) => ({
      path: new URL(name).pathname,
      from: Math.round(startTime),
      to: Math.round(responseEnd),
      bytes: transferSize,
    }));
}

/** A slow phone with an empty cache, on a slow line, follows the link to a match in which it is to move. */
export async function followLink(rig: Rig, member: Member, game: string, { language, gzipOnly }: Line) {
  await member.browser.send('PATCH', `/api/household/members/${member.id}`, { lang: language });
  const { body } = await member.browser.get<MatchList>('/matches');
  const match = body.matches.find((each) => each.game === game);
  if (!match) throw new Error(`The member has no match of ${game}.`);
  const relay = await Relay.start(rig.host.origin, { gzipOnly });
  try {
    const visit = { signedIn: member.browser, screen: 'phone', motion: true, script: NOTE_PLAYABLE } as const;
    const page = await rig.visit({ ...visit, language, path: 'about:blank' });
    const device = await page.context().newCDPSession(page);
    await device.send('Network.enable');
    await device.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: LATENCY_MS,
      downloadThroughput: BYTES_A_SECOND,
      uploadThroughput: BYTES_A_SECOND,
    });
    await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto(`${relay.origin}/games/${game}/m/${match.id}`, { waitUntil: 'commit' });
    const ms = await page.evaluate<number>('playable');
    const transfers = await page.evaluate(transfersUntil, ms);
    await page.context().close();
    const bytes = transfers.reduce((sum, each) => sum + each.bytes, 0);
    return { ms, bytes, transfers, timesLimit: ms / (2 * LATENCY_MS + (1000 * bytes) / BYTES_A_SECOND) };
  } finally {
    relay.stop();
  }
}
