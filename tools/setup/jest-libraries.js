import { jest } from '@jest/globals';

/**
 * Large libraries, which a worker loads and warms once, and not once for each file. One that keeps state between
 * calls, or trades in instances of `Date` or `Error` as zod and nodemailer do, must stay in the sandbox.
 */
const SHARED = [
  ...['knex', 'koa', '@koa/router', '@koa/bodyparser', 'pino', 'piscina', 'web-push'],
  ...['playwright-core', 'axe-core', 'fastify', '@fastify/http-proxy', 'typescript'],
];

const importOutsideSandbox = Reflect.get(globalThis, 'importOutsideSandbox');
for (const name of SHARED) jest.unstable_mockModule(name, () => importOutsideSandbox(name));
