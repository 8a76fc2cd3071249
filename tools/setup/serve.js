import { pathToFileURL } from 'node:url';
import './build.js';
import { bin } from './outputs.js';
import { root, stopWithNpm } from './process.js';

// The host runs in this very process: on Windows, to pass a signal on to a child is to kill it.
process.chdir(root);
stopWithNpm(() => process.kill(process.pid, 'SIGTERM'));
await import(pathToFileURL(bin).href);
