import { ensureDependencies } from './dependencies.js';
import { ensureBuilt } from './outputs.js';

ensureDependencies();
ensureBuilt();
