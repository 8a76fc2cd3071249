import fc from 'fast-check';
import { pick, roll, seededRandom, type Random } from '../../../engine/core/random.js';
import { AWKWARD_TEXTS } from '../../../host/testing/texts.js';

const NUMBERS = [
  0,
  1,
  -1,
  2,
  7,
  8,
  63,
  64,
  100,
  255,
  0.5,
  1e-9,
  2 ** 31,
  2 ** 32,
  2 ** 53,
  1e21,
  1e308,
  -1e308,
];
const WORDS = [
  ...['', ' ', '0', '-1', '1e3', 'NaN', 'null', 'true', '[]', '..', '%', '?', '\0', '\ud800', 'İ', '٣'],
  ...['__proto__', 'constructor', 'toString', 'length', 'guest_1', 'system:backup', 'admin', 'guest'],
  ...['0000-01-01T00:00:00+23:59', '9999-12-31T23:59:59-23:59', '0000-01-01', '9999-12-31', '2027-02-29'],
  ...[
    'dots',
    'chess',
    'checkers',
    'dominoes',
    'starbattle',
    'gomoku',
    'durak',
    'sketch',
    'torpedo',
    'angles',
    'daily-1',
    'normal',
  ],
  ...['accept', 'decline', 'withdraw', 'agreed', 'timeout', 'local', 'computer'],
  ...AWKWARD_TEXTS.map(({ typed }) => typed),
];
/** JSON that `JSON.stringify` never writes. */
const RAW = [
  ...['-0', '1e999', '-1e999', '{"__proto__":{"x":1}}', '{"toString":1,"valueOf":1}', '{"length":1e9}'],
  '['.repeat(7000) + ']'.repeat(7000),
  `${'{"a":'.repeat(2500)}1${'}'.repeat(2500)}`,
];
const POOL = 500;

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

type Place = readonly [holder: Record<string, unknown>, key: string];

/** Makes junk, and near misses of valid input. It learns the names and values of whatever it is given. */
export class Mutator {
  readonly random: Random;
  private readonly values: unknown[];
  private readonly texts: string[];
  private readonly seen = new Map<string, string[]>();

  constructor(seed: number) {
    this.random = seededRandom(seed);
    this.values = fc.sample(fc.jsonValue({ maxDepth: 3 }), { seed, numRuns: POOL });
    this.texts = fc.sample(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), { seed, numRuns: POOL });
  }

  /** Runs one of the choices. */
  oneOf<T>(...choices: (() => T)[]): T {
    return pick(this.random, choices)();
  }

  text(valid: string): string {
    const { random } = this;
    const at = roll(random, 0, valid.length);
    const junk = () => pick(random, random() < 0.6 ? WORDS : this.texts);
    return this.oneOf(
      junk,
      junk,
      () => valid.slice(0, at),
      () => valid.slice(0, at) + junk() + valid.slice(at),
      () => valid.slice(0, at) + String.fromCharCode(roll(random, 32, 126)) + valid.slice(at + 1),
      () => valid.replace(/\d+/, (digits) => String(this.number(Number(digits)))),
      () => (valid || 'x').repeat(pick(random, [2, 30, 300])).slice(0, 5000),
    );
  }

  bytes(valid: Buffer): Buffer {
    const { random } = this;
    const at = roll(random, 0, random() < 0.3 ? Math.min(100, valid.length) : valid.length);
    const span = (length: number) => Math.min(valid.length, at + roll(random, 1, length));
    return this.oneOf(
      () => valid.subarray(0, at),
      () => Buffer.from(valid).fill(roll(random, 0, 255), at, span(1)),
      () => Buffer.from(valid).fill(roll(random, 0, 255), at, span(5000)),
      () => Buffer.concat([valid.subarray(0, at), Buffer.from(this.text('')), valid.subarray(at)]),
    );
  }

  /** The value with one to three things changed, as JSON. */
  json(valid: unknown): string {
    const root = { value: JSON.parse(JSON.stringify(valid ?? null)) as unknown };
    this.learn(root.value);
    for (let left = pick(this.random, [1, 1, 1, 2, 3]); left > 0; left--) this.change(this.anyPlace(root));
    const json = JSON.stringify(root.value) ?? '';
    return json.replace(/"raw (\d)"/g, (_, index: string) => RAW[Number(index)] ?? 'null');
  }

  private number(valid: number): number {
    const { random } = this;
    return this.oneOf(
      () => valid + pick(random, [-2, -1, 1, 2]),
      () => roll(random, 0, 20),
      () => pick(random, NUMBERS),
    );
  }

  private learn(value: unknown): void {
    if (!isContainer(value)) return;
    for (const [key, inner] of Object.entries(value).slice(0, 12)) {
      const known = this.seen.get(key) ?? [];
      known[Math.min(known.length, roll(this.random, 0, 20))] = JSON.stringify(inner ?? null);
      this.seen.set(key, known);
      this.learn(inner);
    }
  }

  /** Walks down at random, so that a long list gets no more attention than a short field. */
  private anyPlace(root: { value: unknown }): Place {
    let place: Place = [root, 'value'];
    for (let depth = 0; ; depth++) {
      const inner = place[0][place[1]];
      const keys = isContainer(inner) ? Object.keys(inner) : [];
      if (!isContainer(inner) || keys.length === 0 || this.random() < (depth ? 0.3 : 0.1)) return place;
      place = [inner, pick(this.random, keys)];
    }
  }

  private borrowed(key: string): unknown {
    return JSON.parse(pick(this.random, this.seen.get(key) ?? ['null']));
  }

  private change([holder, key]: Place): void {
    const { random } = this;
    const value = holder[key];
    const similar = () => this.similar(value);
    holder[key] = this.oneOf(
      ...[similar, similar, similar, similar, () => this.borrowed(key), () => this.borrowed(key)],
      () => structuredClone(pick(random, this.values)),
      () => pick(random, [null, true, [], {}, [value], pick(random, NUMBERS), pick(random, WORDS)]),
      () => undefined,
      () => `raw ${roll(random, 0, RAW.length - 1)}`,
    );
  }

  private similar(value: unknown): unknown {
    const { random } = this;
    if (typeof value === 'number') return this.number(value);
    if (typeof value === 'string') return this.text(value);
    if (!isContainer(value)) return !value;
    if (!Array.isArray(value)) {
      const key = pick(random, [...this.seen.keys(), 'constructor']);
      return { ...value, [key]: this.borrowed(key) };
    }
    const list: unknown[] = value;
    const at = roll(random, 0, list.length);
    return this.oneOf(
      () => list.slice(0, at),
      () => list.filter((_, index) => index !== at),
      () => [...list.slice(0, at + 1), ...list.slice(at)],
      () => [...list].reverse(),
      () => Array<unknown>(pick(random, [2, 13, 121])).fill(list[at]),
    );
  }
}
