import { writeFileSync } from 'node:fs';
import { commandLine } from '../../setup/command/line.js';
import { OPENAPI_FILE, openApiDocument } from './document.js';

commandLine('Usage: npm run generate -- openapi').parse({});
writeFileSync(OPENAPI_FILE, `${JSON.stringify(openApiDocument(), null, 2)}\n`);
