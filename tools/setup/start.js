import './build.js';
import { bin } from './outputs.js';
import { handOver } from './process.js';

handOver([[bin, ...process.argv.slice(2)]]);
