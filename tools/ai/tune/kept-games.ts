import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mixSeed } from '../../../engine/core/random.js';
import { withProgress } from '../../setup/command/progress.js';
import { root } from '../../setup/process.js';

const recordsIn = (file: string): string[] => readFileSync(file, 'utf8').split('\n').slice(0, -1);

/** Games of self-play in a folder of .cache, with a file for each seed. */
export class KeptGames<Game> {
  private readonly folder: string;

  constructor(name: string) {
    this.folder = join(root, '.cache', name);
    mkdirSync(this.folder, { recursive: true });
  }

  /** Plays `count` more. A further run with one seed goes on to new openings. */
  add(count: number, seed: number, play: (gameSeed: number) => Game): void {
    const file = join(this.folder, `${seed}.jsonl`);
    const played = existsSync(file) ? recordsIn(file).length : 0;
    withProgress('Playing', count, (index) => {
      appendFileSync(file, `${JSON.stringify(play(mixSeed(seed, played + index)))}\n`);
    });
  }

  all(): Game[] {
    const records = readdirSync(this.folder).flatMap((file) => recordsIn(join(this.folder, file)));
    if (records.length === 0) throw new Error(`${this.folder} has no games to learn from.`);
    return records.map((record) => JSON.parse(record) as Game);
  }
}
