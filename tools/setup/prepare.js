import { existsSync } from 'node:fs';
import { ensureBuilt } from './outputs.js';
import { installed } from './process.js';

// npm runs this when packing and when installing from git, but also after an install without the build tools.
if (existsSync(installed('vite'))) ensureBuilt();
