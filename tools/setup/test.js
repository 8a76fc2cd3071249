import './build.js';
import { ensureChromium } from './chromium.js';
import { handOver, installed } from './process.js';
import { THRIFTY_V8 } from './v8-flags.js';

const jest = [
  ...THRIFTY_V8,
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  installed('jest/bin/jest.js'),
];
await ensureChromium({ whole: true });
handOver([[...jest, ...process.argv.slice(2)]], { CHROMIUM_PATH: await ensureChromium() });
