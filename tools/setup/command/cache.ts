import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../process.js';

/** A new folder in .cache that lasts as long as this process. */
export function temporaryFolder(name: string): string {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache', `${name}-`));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Values that take long to work out, kept as they come, so that a run that is cut short loses nothing. */
export class Cache<Value> {
  private readonly file: string;
  private readonly known: Map<string, Value>;

  constructor(tool: string, name: string) {
    const folder = join(root, '.cache', tool);
    mkdirSync(folder, { recursive: true });
    this.file = join(folder, `${name}.jsonl`);
    const lines = existsSync(this.file) ? readFileSync(this.file, 'utf8').split('\n').slice(0, -1) : [];
    this.known = new Map(lines.map((line) => JSON.parse(line) as [string, Value]));
  }

  async get(key: string, workOut: () => Value | Promise<Value>): Promise<Value> {
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const value = await workOut();
    this.known.set(key, value);
    appendFileSync(this.file, `${JSON.stringify([key, value])}\n`);
    return value;
  }
}
