// The host as the command starts it, but for what no setting can change: computers do not pause, and pushes may go
// to a trial's own service.
import { pathToFileURL } from 'node:url';
import { fail, serve } from '../../../host/start.js';

const [worker = '', pushStandIn] = process.argv.slice(2);
await serve({ workerEntry: pathToFileURL(worker), pushStandIn, computerPace: 0 }).catch(fail);
