import { once } from 'node:events';
import { clickAt, end, freePort, launch, program, until, WINDOW, type Driver } from './driver.js';

interface Session {
  readonly sessionId: string;
  readonly capabilities: { readonly browserVersion: string };
}

/** WebKitGTK's MiniBrowser, over WebDriver. It has no headless mode, so it gets a display of its own. */
export async function startWebKit(): Promise<Driver> {
  const driverPath = program(['WebKitWebDriver'], 'webkit2gtk-driver');
  const size = `${WINDOW.width}x${WINDOW.height}x24`;
  const xvfb = launch(program(['Xvfb'], 'xvfb'), [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-screen',
    '0',
    size,
  ]);
  const display = xvfb.stdout ? String(await once(xvfb.stdout, 'data')).trim() : '';
  const port = await freePort();
  const driver = launch(driverPath, [`--port=${port}`], { DISPLAY: `:${display}` });

  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = (await answer.json()) as { value: Value };
    if (!answer.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await until('WebKitWebDriver to start', () => call('GET', '/status').catch(() => null));
  const { sessionId, capabilities } = await call<Session>('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  await call('POST', `${session}/window/rect`, { x: 0, y: 0, ...WINDOW });
  return {
    version: capabilities.browserVersion,
    open: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      call('POST', `${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    click: (point) => call('POST', `${session}/actions`, { actions: clickAt(point) }),
    screenshot: () => call('GET', `${session}/screenshot`),
    async close() {
      await call('DELETE', session);
      await end(driver);
      await end(xvfb);
    },
  };
}
