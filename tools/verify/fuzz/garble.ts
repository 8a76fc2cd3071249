import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { pick, roll } from '../../../engine/core/random.js';
import { CALLERS, type CallerKind, type Family } from '../../../host/testing/family.js';
import type { Sample } from '../../../host/testing/sampler.js';
import { urlOf } from '../../../host/testing/samples.js';
import type { Mutator } from './mutate.js';
import type { Request } from './subject.js';

/** Every header that the host reads, with a value that it understands. */
const HEADERS = Object.entries({
  Accept: 'application/json',
  'Accept-Encoding': 'gzip;q=0.5, br, identity;q=0',
  'Content-Encoding': 'gzip',
  'Content-Type': 'application/json; charset=utf-16le',
  Cookie: 'isputnik_csrf="x"; isputnik_guest=%E0; __Host-isputnik_games_session=y',
  Host: 'user@localhost:4200',
  'If-None-Match': 'W/"a", *',
  Origin: 'http://[::1]:4200',
  Prefer: 'return=minimal',
  'User-Agent': 'Mozilla/5.0 (Linux; Android 14; TV) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36',
  'X-CSRF-Token': 'csrf',
  'X-Forwarded-For': '192.0.2.1, ::ffff:127.0.0.1',
  'X-Forwarded-Proto': 'https, http',
  'X-Isputnik-Backup-Version': '1.0.0',
  'X-Isputnik-Client-Ip': '192.0.2.1',
  'X-Isputnik-Guest-Match': 'a-match',
  'X-Isputnik-Request-Id': 'request-1',
  'X-Isputnik-User-Lang': 'fa-IR',
  'X-Isputnik-User-Theme': 'dark',
  'X-Playing-As': 'm_1',
});
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
/** The request still goes to the host under test: these only stand in its first line. */
const URL_PREFIXES = [
  '/',
  '/games',
  '/%',
  'http://localhost',
  'http://[',
  'http://localhost:x',
  'http://%',
  '*',
];
const PACKERS = Object.entries({ gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync });

/** As UTF-8 bytes, without those that HTTP cannot carry there. */
const onTheWire = (text: string, barred: RegExp) => Buffer.from(text).toString('latin1').replace(barred, '');
const inHeader = (text: string) => onTheWire(text, /[^ -~\x80-\xff]/g);
const inUrl = (text: string) => onTheWire(text, /[^!-~\x80-\xff]/g);

export interface Target {
  name: string;
  method: string;
  path: string;
}

export interface Case extends Request {
  by: CallerKind;
}

/** The request just as its sample has it. */
async function requestFor(family: Family, target: Target, sample: Sample): Promise<Case> {
  const { body, by = 'member' } = sample;
  const bytes =
    body instanceof Blob ? Buffer.from(await body.arrayBuffer()) : Buffer.from(JSON.stringify(body) ?? '');
  return {
    method: target.method,
    url: urlOf(target.path, sample),
    headers: { ...family.headersOf(by) },
    body: body === undefined ? undefined : bytes,
    by,
  };
}

/** The request with something wrong in it: mostly in its body, if it has one. */
export async function garbled(
  mutator: Mutator,
  family: Family,
  target: Target,
  sample: Sample,
): Promise<Case> {
  const { random } = mutator;
  const made = await requestFor(family, target, sample);
  const { params = {}, query = {} } = sample;
  const escaped = (text: string) =>
    random() < 0.7 ? encodeURIComponent(Buffer.from(text).toString()) : inUrl(text);

  const json = () => (made.body = Buffer.from(mutator.json(sample.body)));
  const bytes = () => (made.body = mutator.bytes(made.body ?? Buffer.alloc(0)));
  const method = () => (made.method = pick(random, METHODS));
  const caller = () => (made.headers = { ...family.headersOf((made.by = pick(random, CALLERS))) });
  const url = () =>
    (made.url =
      random() < 0.5 ? pick(random, URL_PREFIXES) + made.url : `/${inUrl(mutator.text(made.url.slice(1)))}`);
  function param() {
    const [name, value] = pick(random, Object.entries(params));
    made.url = urlOf(target.path, {
      query: sample.query,
      params: { ...params, [name]: escaped(mutator.text(value)) },
    });
  }
  function search() {
    const [name, value] = pick(random, [...Object.entries(query), ['__proto__', 'x'] as const]);
    const others = Object.fromEntries(
      Object.entries(query).filter(([key]) => key !== name || random() < 0.2),
    );
    made.url = `${urlOf(target.path, { params, query: others })}&${name}=${escaped(mutator.text(value))}`;
  }
  function header() {
    const own = Object.entries(made.headers);
    const [name, value] = pick(random, own.length > 0 && random() < 0.3 ? own : HEADERS);
    made.headers[name] = random() < 0.3 ? value : inHeader(mutator.text(value));
  }
  function packing() {
    const [name, pack] = pick(random, PACKERS);
    const padding = Buffer.alloc(pick(random, [0, 0, 20_000, 600_000]), ' ');
    const whole = Buffer.concat([made.body ?? Buffer.alloc(0), padding]);
    if (random() < 0.3 || (name === 'br' && whole.length > 30_000)) {
      [made.body, made.delivery] = [whole, 'chunked'];
      return;
    }
    made.headers['Content-Encoding'] = name;
    made.body = random() < 0.5 ? pack(whole) : mutator.bytes(pack(whole));
  }

  const hasJson = sample.body !== undefined && !(sample.body instanceof Blob);
  const ways: (() => unknown)[] = [header, header, header, header, caller, url, method, search];
  if (sample.params) ways.push(param, param, param);
  if (sample.query) ways.push(search, search, search, search, search);
  if (made.body) ways.push(bytes, packing);
  if (hasJson) ways.push(...Array<typeof json>(2 * ways.length).fill(json));
  for (let left = roll(random, 1, 4) === 4 ? 2 : 1; left > 0; left--) mutator.oneOf(...ways);
  // A route that reads no body would act on half a request, and later than the fuzzer looks.
  if (hasJson && made.method === target.method && !target.name.endsWith('/links') && random() < 0.01)
    made.delivery = 'dropped';
  return made;
}
