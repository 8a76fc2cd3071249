import { z } from 'zod';
import { routesFor } from '../../../host/routes.js';
import type { Access, Route } from '../../../host/routing/route.js';
import { version } from '../../../host/support/package.js';
import * as wire from '../../../host/wire/index.js';

export const OPENAPI_FILE = new URL('../../../docs/openapi.json', import.meta.url);

const WHO: Record<Access, string> = {
  public: 'Anyone may call this.',
  user: 'For anyone signed in, guests too.',
  player: 'For the players of the match, guests too.',
  member: 'For members; a guest gets 403.',
  admin: 'For admins; others get 403.',
};

const COMPONENTS = '#/components/schemas/';
const AS_SENT = { io: 'input', unrepresentable: 'any' } as const;

/** Each schema that the wire exports under a type's name is written once, and referred to. */
const named = Object.entries(wire).flatMap(([id, schema]) =>
  schema instanceof z.ZodType && /^[A-Z]/.test(id) ? [{ id, schema }] : [],
);

function describe(entries: readonly { id: string; schema: z.ZodType }[]) {
  const registry = z.registry<{ id: string }>();
  for (const { id, schema } of entries) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { ...AS_SENT, uri: (id) => COMPONENTS + id });
  for (const described of Object.values(schemas)) {
    delete described.$schema;
    delete described.$id;
  }
  return schemas;
}

function jsonOf(schema: z.ZodType) {
  const name = named.find((entry) => entry.schema === schema)?.id;
  const described = name ? { $ref: COMPONENTS + name } : describe([...named, { id: 'own', schema }]).own;
  return { 'application/json': { schema: described } };
}

function parametersOf(route: Route): object[] {
  const { properties = {}, required = [] } = route.query ? z.toJSONSchema(route.query, AS_SENT) : {};
  const inPath = [...route.path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function bodyOf({ body, bodyLimit }: Route): object | undefined {
  if (bodyLimit === null) return { required: true, content: { 'application/vnd.sqlite3': {} } };
  return body && { required: true, content: jsonOf(body) };
}

function contentOf({ answer, path }: Route): object {
  if (answer) return jsonOf(answer);
  return { [path.endsWith('/stream') ? 'text/event-stream' : 'application/vnd.sqlite3']: {} };
}

/** Behind the gateway there are no routes of the front door's own. */
const EVERY_MODE = new Set(
  routesFor({ mode: 'gateway', secret: '' }).map(({ method, path }) => `${method} ${path}`),
);

function operationOf(route: Route): object {
  const parameters = parametersOf(route);
  return {
    summary: route.summary,
    description: WHO[route.access],
    tags: [EVERY_MODE.has(`${route.method} ${route.path}`) ? 'every mode' : 'household'],
    ...(route.access === 'public' && { security: [] }),
    ...(parameters.length > 0 && { parameters }),
    requestBody: bodyOf(route),
    responses: {
      '2XX': { description: 'Done.', content: contentOf(route) },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

/** The host's own table of routes, with the very schemas that check each request and, in tests, each answer. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routesFor({ mode: 'household' })) {
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operationOf(route);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'iSputnik Games',
      version,
      license: { name: 'MIT', identifier: 'MIT' },
      description: 'api.md explains the routes, their limits and their refusals.',
    },
    security: [{ gateway: [] }, { session: [] }],
    paths,
    components: {
      schemas: describe(named),
      responses: {
        Refusal: {
          description: 'Refused.',
          content: jsonOf(wire.ErrorBody),
        },
      },
      securitySchemes: {
        gateway: { type: 'apiKey', in: 'header', name: 'X-Isputnik-Gateway' },
        session: { type: 'apiKey', in: 'cookie', name: 'isputnik_games_session' },
      },
    },
  };
}
