import { spawnSync } from 'node:child_process';
import { fail, installed, npmSucceeds, say } from './process.js';
import { installWithApt, onPath } from './programs.js';

const LINUX_TOOLS = ['python3', 'make', 'g++'];

/** -O1 halves the wait for the compiler, and queries run as fast. */
export const COMPILER_FLAGS = {
  CFLAGS: process.env.CFLAGS ?? '-O1',
  CXXFLAGS: process.env.CXXFLAGS ?? '-O1',
};

/** In a process of its own, since a binary for another processor may crash whoever loads it. */
const loads = () =>
  spawnSync(process.execPath, ['-e', 'require(process.argv[1])', installed('sqlite3')], { stdio: 'ignore' })
    .status === 0;

const missingTools = () =>
  process.platform === 'linux' ? LINUX_TOOLS.filter((name) => !onPath([name])) : [];

/** What to do about a compile that failed for want of tools. */
export function compilerAdvice() {
  if (process.platform === 'darwin') return 'Compiling SQLite takes Apple’s tools: xcode-select --install';
  if (process.platform === 'win32')
    return 'Compiling SQLite takes Python and Visual Studio’s C++ tools, which the Node.js installer offers.';
  const missing = missingTools();
  if (missing.length === 0) return '';
  const how = onPath(['apt-get'])
    ? `Run "sudo apt-get install ${missing.join(' ')}"`
    : 'Install what is missing';
  return `Compiling SQLite takes ${missing.join(', ')}. ${how}, and start again.`;
}

/** The ready-made binary installs on any Linux, but loads only with glibc 2.38, which Debian 12 lacks. */
export function ensureSqlite() {
  if (loads()) return;
  say('The ready-made SQLite does not load on this system. Compiling it takes a few minutes, once.');
  if (missingTools().length > 0 && !installWithApt(...missingTools())) fail(compilerAdvice());
  // The package's own script. "npm rebuild" would fetch the same binary again.
  if (!npmSucceeds(['run', 'rebuild'], COMPILER_FLAGS, installed('sqlite3')) || !loads())
    fail(`Compiling SQLite failed; the lines above say why. ${compilerAdvice()}`.trim());
}
