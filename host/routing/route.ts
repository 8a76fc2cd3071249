import type { z } from 'zod';
import type { Services } from '../services/services.js';
import type { Caller, Context, Source } from '../http/context.js';

/**
 * Who may call: anyone at all; anyone signed in, guests too; the same, but a guest only for the match
 * in `:id`; members and admins; admins.
 */
export type Access = 'public' | 'user' | 'player' | 'member' | 'admin';

export const KIB = 1024;

interface Call<Who extends Access, Body, Query> {
  services: Services;
  caller: Who extends 'public' ? Source : Caller;
  body: Body;
  query: Query;
  param: (name: string) => string;
  /** For headers, cookies and a status other than 200. */
  ctx: Context;
}

interface RouteSpec<Who extends Access, Body, Query> {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** `/games/api`, unless the route stands in for one of isputnik.home's. */
  base?: '/games/api' | '/api';
  path: string;
  access: Who;
  /**
   * It gives lasting access or secrets, or takes access away. A TV is refused, and a shared device must have just
   * given a PIN. An admin's writes are all so, unasked.
   */
  sensitive?: boolean;
  summary: string;
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query>;
  /** Bytes of JSON; 16 KiB if left out. With `null` the handler reads the request itself. */
  bodyLimit?: number | null;
  /** Gives the JSON answer, or nothing if it has answered through `ctx`. */
  handle(call: Call<Who, Body, Query>): object | undefined | Promise<object | undefined>;
}

export type Route = RouteSpec<Access, unknown, unknown>;

/** Declares a route as data. The router checks the caller, query and body before `handle` sees them. */
export const route = <Who extends Access, Body = undefined, Query = undefined>(
  spec: RouteSpec<Who, Body, Query>,
): Route => spec;

export const fullPath = ({ base = '/games/api', path }: Route): string => base + path;
