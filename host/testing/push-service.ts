import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
  type ECDH,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { PushMessage } from '../wire/index.js';

// Written from RFC 8291 and RFC 8292 with none of the host's library, so that the two check each other.

interface Browser {
  name: string;
  curve: ECDH;
  auth: Buffer;
  /** The host's, with which it subscribed. */
  key: string;
}

export interface Pushed extends PushMessage {
  device: string;
  headers: IncomingHttpHeaders;
}

const bytes = (text = '') => Buffer.from(text, 'base64url');
const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

function checkSignature(authorization: string, key: string, audience: string): void {
  const [, head, claims, signature, claimedKey] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  const [x, y] = [1, 33].map((from) => bytes(key).toString('base64url', from, from + 32));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  if (
    claimedKey !== key ||
    !verify('sha256', signed, { key: signer, dsaEncoding: 'ieee-p1363' }, bytes(signature))
  )
    throw new Error('The signature is not of the key with which the browser subscribed.');
  const { aud, exp, sub } = JSON.parse(bytes(claims).toString()) as { aud: string; exp: number; sub: string };
  const secondsLeft = exp - Date.now() / 1000;
  if (aud !== audience || secondsLeft <= 0 || secondsLeft > 86_400 || !/^(https|mailto):/.test(sub))
    throw new Error('The claims are wrong.');
}

function decrypt(body: Buffer, { curve, auth }: Browser): string {
  const [salt, sendersKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), sendersKey]);
  const secret = derive(curve.computeSecret(sendersKey), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.toString('utf8', 0, padded.lastIndexOf(2));
}

export type PushService = Awaited<ReturnType<typeof startPushService>>;

/** A stand-in for a browser's push service, on loopback. It checks each signature, and decrypts as the browser would. */
export async function startPushService() {
  const browsers = new Map<string | undefined, Browser>();
  /** What it has taken. */
  const pushed: Pushed[] = [];
  /** Why it refused a request. A test expects none. */
  const faults: string[] = [];
  /** By device, an answer in place of 201. A redirect leads back to this service. */
  const answers = new Map<string, number>();
  const server = createServer((request, response) => {
    const take = (body: Buffer): number => {
      const { url, headers } = request;
      const browser = browsers.get(url);
      if (!browser) throw new Error(`Nobody subscribed at ${url}.`);
      checkSignature(headers.authorization ?? '', browser.key, origin);
      if (body.length > 4096 || !headers.ttl || headers['content-encoding'] !== 'aes128gcm')
        throw new Error('The request is not in the form of a push.');
      const message = PushMessage.parse(JSON.parse(decrypt(body, browser)));
      if (!answers.has(browser.name)) pushed.push({ ...message, device: browser.name, headers });
      return answers.get(browser.name) ?? 201;
    };
    void buffer(request)
      .then(take)
      .catch((error: unknown) => (faults.push(String(error)), 400))
      .then((status) => response.writeHead(status, { Location: '/elsewhere' }).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    ...{ origin, pushed, faults, answers },
    /** What `pushManager.subscribe` would give a device, as JSON. */
    subscribe(name: string, key: string) {
      const [curve, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/${browsers.size}`];
      const p256dh = curve.generateKeys('base64url');
      browsers.set(path, { name, curve, auth, key });
      return { endpoint: origin + path, keys: { p256dh, auth: auth.toString('base64url') } };
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
