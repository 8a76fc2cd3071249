import { once } from 'node:events';
import type { Server } from 'node:http';
import { codeOf, messageOf, StartError } from '../support/errors.js';
import { SECOND } from '../support/time.js';

const GRACE_MS = 5 * SECOND;

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'the port is in use. Stop the other program, or set PORT',
  EACCES: 'this user may not open that port. Set PORT',
  EADDRNOTAVAIL: 'this machine has no such address. Check HOST',
  ENOTFOUND: 'there is no such name. Check HOST',
};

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
