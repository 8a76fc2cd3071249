import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { OPENAPI_FILE, openApiDocument } from './document.js';

const published = JSON.parse(readFileSync(OPENAPI_FILE, 'utf8'));

test('docs/openapi.json is what `npm run generate -- openapi` writes', () => {
  expect(published).toEqual(JSON.parse(JSON.stringify(openApiDocument())));
});

test('it carries a route’s path, query and body schemas', () => {
  const { parameters, requestBody } = published.paths['/games/api/matches/{id}/moves'].post;
  expect(parameters).toEqual([expect.objectContaining({ name: 'id', in: 'path' })]);
  expect(requestBody.content['application/json'].schema.$ref).toMatch(/\/MoveRequest$/);
  expect(published.components.schemas.MoveRequest.required).toEqual(['moveCount']);
  expect(published.paths['/games/api/admin/log'].get.parameters).toMatchObject([
    { name: 'lines', schema: { maximum: 500 } },
  ]);
});

test('every answer has a schema or is a stream or a file, and every reference leads to one', () => {
  const answers = Object.values(published.paths)
    .flatMap(Object.values)
    .map(({ responses }) => responses['2XX']);
  const plain = answers.filter(({ content }) => !content['application/json']?.schema);
  expect(plain.flatMap(({ content }) => Object.keys(content)).sort()).toEqual([
    ...Array(3).fill('application/vnd.sqlite3'),
    'text/event-stream',
  ]);
  const referred = [...JSON.stringify(published).matchAll(/"#\/components\/schemas\/([^"]*)"/g)].map(
    ([, id]) => id,
  );
  expect(Object.keys(published.components.schemas)).toEqual(expect.arrayContaining(referred));
});
