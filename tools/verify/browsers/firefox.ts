import { once, type EventEmitter } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installPeer } from '../../setup/command/peers.js';
import { clickAt, end, freePort, launch, program, until, WINDOW, type Driver } from './driver.js';

interface Socket extends EventEmitter {
  send(text: string): void;
}

interface Reply {
  readonly id?: number;
  readonly result?: unknown;
  readonly message?: string;
}

interface Evaluated {
  readonly result?: { readonly value: string };
  readonly exceptionDetails?: { readonly text: string };
}

/** Headless Firefox, over WebDriver BiDi. */
export async function startFirefox(): Promise<Driver> {
  // Node 20 has no WebSocket of its own.
  const { WebSocket } = await installPeer('ws', '8.23.4').load<{ WebSocket: new (url: string) => Socket }>(
    'ws',
  );
  const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), 'isputnik-firefox-'))];
  const firefox = launch(
    program(['firefox-esr', 'firefox'], 'firefox-esr'),
    ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', String(port)],
    { HOME: profile },
  );
  const socket = await until('Firefox to start', () => {
    const trial = new WebSocket(`ws://127.0.0.1:${port}/session`);
    return once(trial, 'open').then(
      () => trial,
      () => null,
    );
  });

  const awaited = new Map<number | undefined, (reply: Reply) => void>();
  socket.on('message', (text) => {
    const reply = JSON.parse(String(text)) as Reply;
    awaited.get(reply.id)?.(reply);
  });
  socket.on('close', () => awaited.forEach((settle) => settle({ message: 'Firefox has gone.' })));
  async function call<Result>(method: string, params: object): Promise<Result> {
    const id = awaited.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, message } = await new Promise<Reply>((resolve) => awaited.set(id, resolve));
    if (result === undefined) throw new Error(`${method}: ${message}`);
    return result as Result;
  }

  const session = await call<{ capabilities: { browserVersion: string } }>('session.new', {
    capabilities: {},
  });
  const { context } = await call<{ context: string }>('browsingContext.create', { type: 'tab' });
  await call('browsingContext.setViewport', { context, viewport: WINDOW });
  return {
    version: session.capabilities.browserVersion,
    open: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate<T>(expression: string) {
      const { result, exceptionDetails } = await call<Evaluated>('script.evaluate', {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      });
      if (!result) throw new Error(exceptionDetails?.text);
      return JSON.parse(result.value) as T;
    },
    click: (point) => call('input.performActions', { context, actions: clickAt(point) }),
    screenshot: async () =>
      (await call<{ data: string }>('browsingContext.captureScreenshot', { context })).data,
    async close() {
      await end(firefox);
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
