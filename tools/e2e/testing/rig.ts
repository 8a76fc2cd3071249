import { chromium, type Browser, type Page } from 'playwright-core';
import type { Client } from '../../../host/testing/client.js';
import type { MatchSummary, Person, Roster } from '../../../host/wire/index.js';
import { findChromium } from '../../setup/chromium.js';
import { bin } from '../../setup/outputs.js';
import { THRIFTY_V8 } from '../../setup/v8-flags.js';
import { FAKE_PAD, NO_PADS } from './fake-pad.js';
import { HostProcess } from './host-process.js';
import { pressPatiently } from './patience.js';

const screen = (width: number, height: number, deviceScaleFactor: number, touch = false) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: touch,
  isMobile: touch,
});

/** Every screen that a game must look finished on. */
export const SCREENS = {
  smallPhone: screen(360, 640, 2, true),
  phone: screen(390, 844, 2, true),
  phoneSideways: screen(844, 390, 2, true),
  tablet: screen(600, 960, 1, true),
  laptop: screen(1280, 800, 1),
  tv: screen(1920, 1080, 1),
  tv4k: screen(3840, 2160, 1),
};

export type Screen = keyof typeof SCREENS;

export const LANGUAGES = ['en', 'ru', 'fa'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Visit {
  readonly path?: string;
  /** One of `rig.family`; by default the first. */
  readonly as?: Person;
  /** Takes over this client's cookies, and so its place in a household. */
  readonly signedIn?: Client;
  readonly screen?: Screen;
  readonly language?: Language;
  readonly dark?: boolean;
  /** Plugs in a gamepad for `pressPad`. */
  readonly pad?: boolean;
  /** Animations are off unless asked for, which makes tests quick. */
  readonly motion?: boolean;
  /** Lets the service worker install, which otherwise would fetch the whole box in every test. */
  readonly offline?: boolean;
  /** Presses without waiting for the page's guard against double taps, as no other visit does. */
  readonly hasty?: boolean;
  /** Installs `page.clock` before the page opens. */
  readonly fakeClock?: boolean;
  /** Runs in the page before its own scripts. */
  readonly script?: string;
}

interface RigOptions {
  /** In place of dev mode and its made-up family. */
  readonly env?: NodeJS.ProcessEnv;
  /** Another host than this checkout's, not yet started. */
  readonly host?: HostProcess;
  /** Headless WebGL is drawn in software at a few frames a second, so the Canvas renderer is the default. */
  readonly webgl?: boolean;
  /** For tests: the host and the browser do the least work, which no benchmark wants, and deals are seeded. */
  readonly thrifty?: boolean;
}

export const DEV_MODE = { DEV_USER: 'vera:Vera:admin:en:system' };
const PATIENCE_MS = 45_000;

const SEEDED_DEALS = new URL('../../setup/seeded-deals.js', import.meta.url).href;
const THRIFTY_HOST = { command: process.execPath, args: [...THRIFTY_V8, '--import', SEEDED_DEALS, bin] };
const THRIFTY_CHROMIUM = [
  '--disable-audio-output',
  '--in-process-gpu',
  // This takes the place of Playwright's list, so it repeats what screenshots need.
  '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface',
];

/** A real host and a real Chromium. Each visit is a device of its own. */
export class Rig {
  /** Uncaught errors, console errors and policy violations on any page. A test expects none. */
  readonly problems: string[] = [];
  private hasVisited = false;

  private constructor(
    readonly host: HostProcess,
    readonly browser: Browser,
    /** In dev mode, whom one can be. */
    readonly family: readonly Person[],
  ) {}

  static async start({ env, host: given, webgl, thrifty }: RigOptions = {}): Promise<Rig> {
    const host = given ?? new HostProcess(env ?? DEV_MODE, thrifty ? THRIFTY_HOST : undefined);
    const args = [
      ...(webgl ? [] : ['--disable-3d-apis', '--disable-gpu']),
      ...(thrifty ? THRIFTY_CHROMIUM : []),
    ];
    const [browser] = await Promise.all([
      chromium.launch({ executablePath: await findChromium(), args }),
      host.start(),
    ]);
    const roster =
      (env && !env.DEV_USER) || given ? null : await host.client().get<Roster>('/api/games/members');
    return new Rig(host, browser, roster?.body.members ?? []);
  }

  /** Calls the API as a member of the dev family. */
  api(person: Person): Client {
    const client = this.host.client();
    client.cookies.set('isputnik_dev_user', person.id);
    return client;
  }

  /** An accepted match between the first two of the family, in that seat order. Resolves to its page's path. */
  async startMatch(game: string, options: object): Promise<{ id: string; path: string }> {
    const [first, second] = this.family;
    if (!first || !second) throw new Error('Only dev mode has a family ready made.');
    const { body } = await this.api(first).post<MatchSummary>('/matches', {
      game,
      options,
      opponent: second,
    });
    if (body.error) throw new Error(body.error);
    await this.api(second).post(`/matches/${body.id}/accept`);
    return { id: body.id, path: `/games/${game}/m/${body.id}` };
  }

  async visit(visit: Visit = {}): Promise<Page> {
    const { path = '/games/', as, screen = 'laptop', language, dark, pad, motion, script } = visit;
    if (this.hasVisited && this.browser.contexts().length === 0) await this.host.emptyShelves();
    this.hasVisited = true;
    const context = await this.browser.newContext({
      ...SCREENS[screen],
      locale: language ?? 'en',
      serviceWorkers: visit.offline ? 'allow' : 'block',
      // A proxy that a test starts has a certificate of its own making.
      ignoreHTTPSErrors: true,
      colorScheme: dark ? 'dark' : 'light',
      reducedMotion: motion ? 'no-preference' : 'reduce',
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (as) await context.addCookies([{ name: 'isputnik_dev_user', value: as.id, url: this.host.origin }]);
    for (const [name, value] of visit.signedIn?.cookies ?? [])
      await context.addCookies([{ name, value, url: this.host.origin }]);
    if (language)
      await context.addInitScript(
        `if (origin !== 'null') localStorage['isputnik-language'] ??= '${language}'`,
      );
    // The TypeScript loader names functions through this helper, also those that a tool sends to the page.
    for (const source of ['window.__name = (named) => named', pad ? FAKE_PAD : NO_PADS, script]) {
      if (source) await context.addInitScript(source);
    }
    context.on('weberror', (failure) => this.problems.push(failure.error().stack ?? failure.error().message));
    context.on('console', (message) => {
      const isRefusedRequest = message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isRefusedRequest) this.problems.push(message.text());
    });
    if (visit.fakeClock) await context.clock.install();
    if (!visit.hasty) context.on('page', pressPatiently);
    const page = await context.newPage();
    await page.goto(new URL(path, this.host.origin).href);
    return page;
  }

  /** Closes every device, and hands over the problems seen since the last call. */
  async leave(): Promise<string[]> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    return this.problems.splice(0);
  }

  async stop(): Promise<void> {
    await Promise.all([this.browser.close(), this.host.close()]);
  }
}
