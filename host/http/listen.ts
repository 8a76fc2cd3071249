import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { codeOf, messageOf, StartError } from '../support/errors.js';
import { SECOND } from '../support/time.js';

const GRACE_MS = 5 * SECOND;
const EVERY_ADDRESS = ['0.0.0.0', '::'];
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|tun|tap|utun|wg|tailscale|zt)/i;

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use. Stop the other program, or set PORT',
  EACCES: 'this user may not open that port. Set PORT',
  EADDRNOTAVAIL: 'this machine has no such address. Check HOST',
  ENOTFOUND: 'there is no such name. Check HOST',
};

export interface Addresses {
  /** The origin to use on this machine. */
  url: string;
  /** The origin that other devices at home can reach, or the nearest thing to it. */
  lanUrl: string;
}

/** This machine's address on the home network: a real adapter before a virtual one, a private range first. */
export function lanAddress(interfaces = networkInterfaces()): string | undefined {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map(({ address }) => {
        const range = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /./].findIndex((r) =>
          r.test(address),
        );
        return { address, rank: range + (VIRTUAL.test(name) ? 10 : 0) };
      }),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address;
}

export function addressesOf(server: Server): Addresses {
  const { address, port } = server.address() as AddressInfo;
  const origin = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (!EVERY_ADDRESS.includes(address)) return { url: origin(address), lanUrl: origin(address) };
  return { url: origin('127.0.0.1'), lanUrl: origin(lanAddress() ?? '127.0.0.1') };
}

export async function listen(server: Server, host: string, port: number): Promise<void> {
  // Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
  server.keepAliveTimeout = 75 * SECOND;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartError(`Cannot listen on ${host}:${port}: ${CAUSES[codeOf(error)] ?? messageOf(error)}.`);
  }
}

/** Lets the requests in progress finish, for a few seconds at most. */
export async function stopListening(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const limit = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(limit);
}
