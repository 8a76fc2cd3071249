import { writeFileSync } from 'node:fs';
import { OPENAPI_FILE, openApiDocument } from './document.js';

writeFileSync(OPENAPI_FILE, `${JSON.stringify(openApiDocument(), null, 2)}\n`);
