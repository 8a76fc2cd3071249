import { z } from 'zod';
import { fullPath, type Access, type Route } from '../../../host/routing/route.js';
import { gameRoutes, routesFor } from '../../../host/routes.js';
import { version } from '../../../host/support/package.js';

export const OPENAPI_FILE = new URL('../../../docs/openapi.json', import.meta.url);

const WHO: Record<Access, string> = {
  public: 'Anyone may call this.',
  user: 'For anyone signed in, guests too.',
  player: 'For the players of the match, guests too.',
  member: 'For members; a guest gets 403.',
  admin: 'For admins; others get 403.',
};

const errorBody = z.object({
  error: z.string(),
  reason: z.string().optional(),
  details: z.unknown().optional(),
});

function schemaOf(schema: z.ZodType) {
  const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  delete described.$schema;
  return described;
}

function parametersOf(route: Route): object[] {
  const { properties = {}, required = [] } = route.query ? schemaOf(route.query) : {};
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
  return body && { required: true, content: { 'application/json': { schema: schemaOf(body) } } };
}

function operationOf(route: Route): object {
  const parameters = parametersOf(route);
  return {
    summary: route.summary,
    description: WHO[route.access],
    tags: [gameRoutes.includes(route) ? 'every mode' : 'household'],
    ...(route.access === 'public' && { security: [] }),
    ...(parameters.length > 0 && { parameters }),
    requestBody: bodyOf(route),
    responses: { '2XX': { description: 'Done.' }, default: { $ref: '#/components/responses/Refusal' } },
  };
}

/** The host's own table of routes, with the very schemas that check each request. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routesFor({ mode: 'household' })) {
    (paths[fullPath(route).replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] =
      operationOf(route);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'iSputnik Games',
      version,
      license: { name: 'MIT', identifier: 'MIT' },
      description: 'api.md describes the answers.',
    },
    security: [{ gateway: [] }, { session: [] }],
    paths,
    components: {
      responses: {
        Refusal: {
          description: 'Refused.',
          content: { 'application/json': { schema: schemaOf(errorBody) } },
        },
      },
      securitySchemes: {
        gateway: { type: 'apiKey', in: 'header', name: 'X-Isputnik-Gateway' },
        session: { type: 'apiKey', in: 'cookie', name: 'isputnik_games_session' },
      },
    },
  };
}
