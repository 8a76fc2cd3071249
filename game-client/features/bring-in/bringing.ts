import { signal } from '@preact/signals';
import { navigate } from 'wouter-preact/use-browser-location';
import { at } from '../../../engine/core/lists.js';
import type { Fault } from '../../../engine/turns/notation/notation.js';
import type { Reading } from '../../../engine/turns/notation/read.js';
import { BROUGHT_GAME } from '../../platform/routes.js';
import { currentUser, memberKey } from '../../platform/session/session.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';
import { AskedWorker } from '../../platform/sync/worker.js';
import type { Answer, Heading, Question } from './reader.worker.js';

/** A longer text is read as a file is, since a field that holds it would freeze the page. */
export const LONGEST_SHOWN = 50_000;

export interface BroughtGame {
  readonly heading: Heading;
  readonly reading: Reading;
}

export const lastBrought = (): BroughtGame | null => readJson(memberKey('brought')) as BroughtGame | null;

export function openBrought(game: BroughtGame): void {
  writeJson(memberKey('brought'), game);
  navigate(BROUGHT_GAME);
}

/** One member's file, which outlasts the page so that Back from a game finds its list. */
class Bringing {
  readonly text = signal('');
  readonly headings = signal<readonly Heading[]>([]);
  readonly isBusy = signal(false);
  /** With the moves before it, if there are any to open. */
  readonly trouble = signal<{ fault: Fault | 'failed'; kept?: BroughtGame } | null>(null);
  private readonly reader = new AskedWorker<Question, Answer>(
    () => new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }),
  );

  constructor(readonly member: string) {}

  /** Reads what was dropped or pasted, and leaves a text in the field to be mended. */
  take(source: File | string): void {
    if (typeof source === 'string' && source.length <= LONGEST_SHOWN) this.text.value = source;
    void this.bring(source);
  }

  /** Lists a file or a text, or opens the game at a place in the list. A lone game opens at once. */
  async bring(question: Question): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    this.trouble.value = null;
    try {
      await this.follow(question);
    } catch (error) {
      console.warn('A file could not be read.', error);
      this.headings.value = [];
      this.trouble.value = { fault: 'failed' };
    } finally {
      this.isBusy.value = false;
    }
  }

  private async follow(question: Question): Promise<void> {
    const answer = await this.reader.ask(question);
    if ('fault' in answer) this.trouble.value = answer;
    else if ('headings' in answer) {
      this.headings.value = answer.headings;
      if (answer.headings.length === 1) await this.follow(0);
    } else {
      const { fault, moves } = answer.reading;
      const game = { heading: at(this.headings.value, Number(question)), reading: answer.reading };
      if (fault) this.trouble.value = { fault, ...(moves.length > 0 && { kept: game }) };
      else openBrought(game);
    }
  }
}

let current: Bringing | undefined;

export function bringing(): Bringing {
  if (current?.member !== currentUser().id) current = new Bringing(currentUser().id);
  return current;
}
