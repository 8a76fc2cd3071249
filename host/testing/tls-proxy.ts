import httpProxy from '@fastify/http-proxy';
import Fastify from 'fastify';
import { generate } from 'selfsigned';

/**
 * A reverse proxy on loopback that ends TLS with a certificate made on the spot. It appends the visitor to
 * `X-Forwarded-For`, names the scheme, and does not pass the `Host` on.
 */
export async function startTlsProxy(upstream: string) {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  const app = Fastify({ https: { cert, key }, forceCloseConnections: true });
  await app.register(httpProxy, {
    upstream,
    replyOptions: {
      rewriteRequestHeaders: ({ ip }, headers) => ({
        ...headers,
        'x-forwarded-for': [headers['x-forwarded-for'], ip].filter(Boolean).join(', '),
        'x-forwarded-proto': 'https',
      }),
    },
  });
  return { cert, origin: await app.listen({ host: '127.0.0.1', port: 0 }), stop: () => app.close() };
}
