import { once } from 'node:events';
import { connect } from 'node:net';
import type { Headers } from './caller.js';
import type { Bench } from './measure.js';

/** Resolves once the whole answer has come, and rejects unless it is a 200. One call at a time. */
export type Line = (body: object) => Promise<void>;

/**
 * A kept-alive connection that posts to one path. Node's own client takes half as much CPU as the host does
 * for a move, and on two cores it would be measured too.
 */
export async function openLine(bench: Bench, port: number, path: string, headers: Headers): Promise<Line> {
  const fields = Object.entries({ Host: '127.0.0.1', 'Content-Type': 'application/json', ...headers });
  const head = [`POST ${path} HTTP/1.1`, ...fields.map(([name, value]) => `${name}: ${value}`)].join('\r\n');
  const socket = connect({ host: '127.0.0.1', port, noDelay: true });
  bench.atEnd(() => socket.destroy());
  await once(socket, 'connect');

  let unread = '';
  let settle: (error?: Error) => void = () => undefined;
  socket.on('error', (error) => settle(error));
  socket.on('data', (chunk) => {
    unread += chunk.toString('latin1');
    const bodyStart = unread.indexOf('\r\n\r\n') + 4;
    const length = Number(/\r\nContent-Length: (\d+)/i.exec(unread)?.[1] ?? 0);
    if (bodyStart < 4 || unread.length < bodyStart + length) return;
    settle(unread.startsWith('HTTP/1.1 200') ? undefined : new Error(`${path} answered ${unread}`));
    unread = '';
  });
  return (body) =>
    new Promise((resolve, reject) => {
      settle = (error) => (error ? reject(error) : resolve());
      const json = JSON.stringify(body);
      socket.write(`${head}\r\nContent-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
    });
}
