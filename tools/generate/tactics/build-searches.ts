import { cpSync } from 'node:fs';
import { dirname } from 'node:path';
import { builtFile } from '../../ai/arena/built-masters.js';
import { SEARCHES_FOLDER } from './built-searches.js';

cpSync(dirname(await builtFile('tools/generate/tactics/searches.ts')), SEARCHES_FOLDER, { recursive: true });
