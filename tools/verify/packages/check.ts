// Proves that each way of shipping the last commit serves a playable game: the tarball, a git URL, and the
// steps of the Dockerfile. Each installs afresh, which may compile SQLite, so this is no part of `npm test`.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { HostProcess, type Launch } from '../../e2e/testing/host-process.js';
import { root } from '../../setup/process.js';
import { commandLine } from '../../setup/command/line.js';
import { playAGame } from './play.js';

const IMAGE_USER = 1234;
const WAYS = ['tarball', 'git', 'image'] as const;

const line = commandLine(`Usage: npm run verify -- packages [${WAYS.join('] [')}]`);
const asked = line.choose(WAYS, String, line.parse({ allowPositionals: true }).positionals);

const work = mkdtempSync(join(tmpdir(), 'isputnik-packages-'));
chmodSync(work, 0o755);

function run(cwd: string, command: string, ...args: string[]): void {
  const env = { CFLAGS: '-O1', CXXFLAGS: '-O1', ...process.env };
  execFileSync(command, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
}

let clone: string | undefined;
function freshClone(): string {
  if (!clone) run(work, 'git', 'clone', '--quiet', root, (clone = join(work, 'clone')));
  return clone;
}

async function checkInstalled(name: string, source: string): Promise<void> {
  const cwd = join(work, name);
  mkdirSync(cwd);
  writeFileSync(
    join(cwd, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { sqlite3: true } }),
  );
  run(cwd, 'npm', 'install', source);
  run(cwd, 'npx', '--no', '--', 'isputnik-games', '--version');
  // What npx runs, without npx between us and the signal that stops it.
  await serve({ command: join(cwd, 'node_modules/.bin/isputnik-games'), args: [], cwd }, {});
}

async function serve(
  launch: Launch,
  env: NodeJS.ProcessEnv,
  also?: (host: HostProcess) => void,
): Promise<void> {
  const host = new HostProcess(env, launch);
  try {
    await playAGame(host);
    also?.(host);
    const code = await host.stop();
    if (code !== 0) throw new Error(`After SIGTERM the host ended with ${code}.`);
  } finally {
    await host.close();
  }
}

const ways: Record<(typeof WAYS)[number], () => Promise<void>> = {
  async tarball() {
    run(freshClone(), 'npm', 'pack', '--pack-destination', work);
    await checkInstalled(
      'tarball',
      join(work, readdirSync(work).find((name) => name.endsWith('.tgz')) ?? ''),
    );
  },

  git: () => checkInstalled('git', `git+${pathToFileURL(root).href}`),

  async image() {
    const [app, config] = [join(work, 'app'), join(work, 'config')];
    run(freshClone(), 'sh', 'tools/setup/docker/assemble.sh', app);
    const env = { NODE_ENV: 'production', AUTH: 'household', DB_PATH: join(config, 'games.sqlite') };
    const user = { PUID: String(IMAGE_USER), PGID: String(IMAGE_USER) };
    const isRoot = process.getuid?.() === 0;
    await serve(
      { command: join(app, 'bin/isputnik-games'), args: [], cwd: work },
      { ...env, ...user },
      ({ origin }) => {
        execFileSync(process.execPath, [join(app, 'bin/health.js')], { env: { PORT: new URL(origin).port } });
        if (isRoot && statSync(env.DB_PATH).uid !== IMAGE_USER)
          throw new Error('The host did not run as PUID.');
      },
    );
    if (!isRoot) console.log('image: PUID and PGID were not tried, since that takes root.');
  },
};

try {
  for (const name of asked) {
    await ways[name]();
    console.log(`${name}: a game was played, with the computer's worker, the host's worker and sound.`);
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
