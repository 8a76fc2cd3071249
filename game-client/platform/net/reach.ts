const PRIVATE_V4 =
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;
const PRIVATE_V6 = /^\[(::1\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;
const LOCAL_NAME = /^[^.]+$|\.(local|localhost|localdomain|lan|home|internal|home\.arpa|fritz\.box)$/;

/** Whether an address means nothing outside the network that it was made on. */
export function isLanOnly(url: string): boolean {
  const host = new URL(url).hostname.replace(/\.$/, '');
  if (host.startsWith('[')) return PRIVATE_V6.test(host);
  return /^[\d.]+$/.test(host) ? PRIVATE_V4.test(host) : LOCAL_NAME.test(host);
}

/** Whether an address leads each device to itself. */
export const isLoopback = (url: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);

/** Where a link made at `here` points, as the host works it out for its own. */
export const linksOrigin = (here: string, { appUrl, lanUrl }: { appUrl?: string; lanUrl?: string }): string =>
  appUrl ?? (isLoopback(here) ? lanUrl : undefined) ?? here;
