import type { Caller, Context, Source } from '../http/context.js';
import type { Services } from '../services/services.js';
import type { Endpoint, Method } from '../wire/fields.js';
import { endpoints, type AnswerOf, type EndpointName, type ParamOf, type Read } from '../wire/index.js';

/**
 * Who may call: anyone at all; anyone signed in, guests too; the same, but a guest only for the match
 * in `:id`; members and admins; admins.
 */
export type Access = 'public' | 'user' | 'player' | 'member' | 'admin';

export const KIB = 1024;

interface Call<Who extends Access, Body, Query, Param> {
  services: Services;
  caller: Who extends 'public' ? Source : Caller;
  body: Body;
  query: Query;
  param(this: void, name: Param): string;
  /** For headers, cookies and a status other than 200. */
  ctx: Context;
}

interface Terms<Who extends Access> {
  access: Who;
  /**
   * It gives lasting access or secrets, or takes access away. A TV is refused, and a shared device must have just
   * given a PIN. An admin's writes are all so, unasked.
   */
  sensitive?: boolean;
  /** A page sends it by itself, so it does not show that anyone is there. */
  automatic?: boolean;
  summary: string;
  /** Bytes of JSON; 16 KiB if left out. With `null` the handler reads the request itself. */
  bodyLimit?: number | null;
  /** Refuses a path that names nothing, whatever the body holds. */
  checkPath?: (param: (name: string) => string) => unknown;
}

export interface Route extends Terms<Access>, Endpoint {
  method: Method;
  /** From the root. */
  path: string;
  handle(call: Call<Access, unknown, unknown, string>): unknown;
}

/** Nothing is given by a handler that has answered through `ctx`, as with a 304. */
type Reply<Name extends EndpointName> = AnswerOf<Name> | undefined;

interface Handler<Name extends EndpointName, Who extends Access> extends Terms<Who> {
  handle(
    call: Call<Who, Read<Name, 'body'>, Read<Name, 'query'>, ParamOf<Name>>,
  ): Reply<Name> | Promise<Reply<Name>>;
}

/** Serves an endpoint. The router checks the caller, query and body before `handle` sees them. */
export function route<Name extends EndpointName, Who extends Access>(
  name: Name,
  handler: Handler<Name, Who>,
): Route {
  const [method, path] = name.split(' ') as [Method, string];
  return {
    method,
    path: path.startsWith('/api/') ? path : `/games/api${path}`,
    ...endpoints[name],
    ...handler,
  };
}
