import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { OPENAPI_FILE, openApiDocument } from './document.js';

const published = JSON.parse(readFileSync(OPENAPI_FILE, 'utf8'));

test('docs/openapi.json is what `npm run generate -- openapi` writes', () => {
  expect(published).toEqual(JSON.parse(JSON.stringify(openApiDocument())));
});

test('it carries a route’s path, query and body schemas', () => {
  const { parameters, requestBody } = published.paths['/games/api/matches/{id}/moves'].post;
  expect(parameters).toEqual([expect.objectContaining({ name: 'id', in: 'path' })]);
  expect(requestBody.content['application/json'].schema.required).toEqual(['moveCount']);
  expect(published.paths['/games/api/admin/log'].get.parameters).toMatchObject([
    { name: 'lines', schema: { maximum: 500 } },
  ]);
});
