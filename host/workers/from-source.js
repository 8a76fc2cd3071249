// The worker's entry in development: a new thread does not inherit the TypeScript loader.
import { register } from 'tsx/esm/api';

register();
export default (await import('./worker.js')).default;
