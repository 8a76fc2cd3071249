import { deepStrictEqual } from 'node:assert';
import { z } from 'zod';
import type { Endpoint } from '../wire/fields.js';
import { endpoints, ErrorBody } from '../wire/index.js';

const served = Object.entries<Endpoint>(endpoints)
  // A puzzle's `/:game/…` would fit other paths too.
  .sort(([a], [b]) => Number(a.includes(' /:')) - Number(b.includes(' /:')))
  .map(([name, { answer }]) => ({ pattern: new RegExp(`^${name.replace(/:\w+/g, '[^/]+')}/?$`), answer }));

/** Throws unless `value` has every field that its schema names, and no other. */
export function checkShape(what: string, schema: z.ZodType, value: unknown): void {
  const { data, error } = schema.safeParse(value);
  if (error) throw new Error(`${what} breaks its schema:\n${z.prettifyError(error)}`);
  deepStrictEqual(
    JSON.parse(JSON.stringify(data)),
    JSON.parse(JSON.stringify(value)),
    `${what} has more than its schema.`,
  );
}

/** For a JSON answer from the API. */
export function checkAnswer(method: string, { url, status, ok }: Response, body: unknown): void {
  const { pathname } = new URL(url);
  if (!pathname.includes('/api/')) return;
  const request = `${method} ${pathname.replace(/^\/games\/api/, '')}`;
  const schema = ok ? served.find(({ pattern }) => pattern.test(request))?.answer : ErrorBody;
  if (!schema) throw new Error(`${request} has no schema for its answer.`);
  checkShape(`The ${status} to ${request}`, schema, body);
}
