/** Chrome and its kin, Chromium, Firefox, Safari and Edge. */
const KNOWN =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([a-z\d-]+\.)+(push\.apple\.com|notify\.windows\.com))$/;

/** A member names the address, so anything else would let them aim the host at the home network. */
export function isPushService(endpoint: string, standIn?: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, host, username, password } = new URL(endpoint);
  return !username && !password && (origin === standIn || (protocol === 'https:' && KNOWN.test(host)));
}
