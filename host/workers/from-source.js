// The worker's entry in development and in tests: a new thread does not inherit the TypeScript loader.
import { register } from 'tsx/esm/api';

register();
export default (await import('./worker.js')).default;
