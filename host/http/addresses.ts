import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** A `Host` header that means "this machine". */
export const LOCAL_NAME = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const EVERY_ADDRESS = ['0.0.0.0', '::'];
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vmware|vboxnet|virtualbox|bridge1\d\d|vEthernet|tun|tap|utun|wg|tailscale|zt)/i;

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
  return addressesAt(address, port);
}

/** Looks the address up at each call: a machine may join the network late, or be given another. */
export function lanUrlFinder(server: Server, findLan = lanAddress): () => string {
  const { address, port } = server.address() as AddressInfo;
  return () => addressesAt(address, port, findLan).lanUrl;
}

export function addressesAt(address: string, port: number, findLan = lanAddress): Addresses {
  const origin = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (!EVERY_ADDRESS.includes(address)) return { url: origin(address), lanUrl: origin(address) };
  return { url: origin('127.0.0.1'), lanUrl: origin(findLan() ?? '127.0.0.1') };
}

/** Where a link for another device should point: where the caller is, unless that works only on this machine. */
export function shareableOrigin(
  callersOrigin: string,
  listeningOn: string,
  port: number | undefined,
): string {
  const isLocal = LOCAL_NAME.test(callersOrigin.replace(/^http:\/\//, ''));
  const lan = isLocal && EVERY_ADDRESS.includes(listeningOn) ? lanAddress() : undefined;
  return lan ? `http://${lan}:${port}` : callersOrigin;
}
