import { route } from '../routing/route.js';

export const streamRoutes = [
  route('GET /stream', {
    access: 'user',
    summary: 'Server-sent events: each change to one of the caller’s matches, or to one on the big screen',
    handle({ services, caller, query, ctx }) {
      ctx.status = 200;
      if (ctx.method === 'HEAD') return undefined;
      services.streams.add({ caller, onlooker: query.as === 'onlooker' }, ctx.res);
      ctx.respond = false;
      return undefined;
    },
  }),
];
