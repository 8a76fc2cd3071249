import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { MAX_COUNT, MAX_SECONDS } from '../../../engine/puzzles/contract.js';
import { verdictOn } from '../../../engine/puzzles/progress.js';
import type { Desk, Note, PuzzleFrame } from '../../../scenes/puzzles/puzzle-scene.js';
import { playSound } from '../../platform/sound/sound.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';
import { announce } from '../../platform/ui/notify.js';
import { isPast, workKey, type PuzzleAddress } from './addresses.js';
import type { Kit } from './kit.js';
import type { SolveResult } from './progress-store.js';
import { freshWork, MAX_UNDO, parseSavedWork, type SavedWork } from './saved-work.js';

/** A member at one puzzle: the work, its history and its cost, all kept on the device. */
export class ActivePuzzle implements Desk {
  readonly saved: Signal<SavedWork>;
  readonly note = signal<Note | null>(null);
  /** Of the solve or the proof just made. */
  readonly solveResult = signal<ReadonlySignal<SolveResult> | null>(null);
  readonly seconds = computed(() => Math.floor(this.saved.value.milliseconds / 1000));
  readonly hints = computed(() => this.saved.value.hints);
  readonly canUndo = computed(() => this.saved.value.history.length > 0);
  private readonly work = computed(() => this.saved.value.work);
  private readonly phase = computed(() => {
    const { done, answered } = this.saved.value;
    return done ? 'done' : answered === null ? 'open' : 'answered';
  });
  readonly frame = computed<PuzzleFrame>(() => ({
    puzzle: this.puzzle,
    level: this.address.place.set.level.id,
    work: this.work.value,
    phase: this.phase.value,
  }));
  private readonly key: string;

  constructor(
    private readonly kit: Kit,
    readonly address: PuzzleAddress,
    readonly puzzle: unknown,
  ) {
    this.key = workKey(kit.game, address);
    this.saved = signal(parseSavedWork(kit.game, puzzle, readJson(this.key), isPast(address)));
  }

  write(work: unknown): void {
    const { game, store } = this.kit;
    const { work: before, history, answered, done, hints, tries } = this.saved.peek();
    if (done) return;
    const attempt = {
      place: this.address.place,
      puzzle: this.puzzle,
      work,
      hints,
      tries,
      seconds: this.seconds.peek(),
    };
    const verdict = verdictOn(game, attempt);
    if (!verdict || (answered !== null && !verdict.proved)) {
      return this.rewrite({ work, history: [...history, before].slice(-MAX_UNDO) });
    }
    const finished = verdict.proved || !game.hasProofs;
    playSound(finished ? 'puzzles.solved' : 'puzzles.found');
    if (!finished) announce(this.kit.t('note.answered'));
    batch(() => {
      this.solveResult.value = store.record(game, attempt, {
        date: this.address.date,
        late: this.saved.peek().late,
      });
      this.rewrite({ work, history: [], answered: finished ? null : work, done: finished });
    });
  }

  charge(cost: 'hints' | 'tries'): void {
    this.keep({ [cost]: Math.min(MAX_COUNT, this.saved.peek()[cost] + 1) });
  }

  say(note: Note | null): void {
    this.note.value = note;
    if (note) announce(note.text);
  }

  undo(): void {
    const { history } = this.saved.peek();
    if (history.length === 0) return;
    playSound('puzzles.undo');
    announce(this.kit.t('undone'));
    this.rewrite({ work: history.at(-1), history: history.slice(0, -1) });
  }

  /** Refunds nothing. */
  restart(): void {
    this.rewrite({ work: this.saved.peek().answered ?? this.kit.game.startWork(this.puzzle), history: [] });
  }

  /** A finished puzzle from scratch, as practice. */
  playAgain(): void {
    this.solveResult.value = null;
    this.rewrite(freshWork(this.kit.game, this.puzzle, isPast(this.address)));
  }

  spend(elapsed: number): void {
    if (this.phase.peek() !== 'open') return;
    this.keep({
      milliseconds: Math.min(MAX_SECONDS * 1000, this.saved.peek().milliseconds + Math.round(elapsed)),
    });
  }

  /** Takes over what another tab has written for this puzzle. */
  follow(changedKey: string | null): void {
    if (changedKey !== this.key) return;
    const theirs = parseSavedWork(this.kit.game, this.puzzle, readJson(this.key), isPast(this.address));
    const work = this.work.peek();
    this.saved.value = JSON.stringify(theirs.work) === JSON.stringify(work) ? { ...theirs, work } : theirs;
  }

  private rewrite(change: Partial<SavedWork>): void {
    this.note.value = null;
    this.keep(change);
  }

  private keep(change: Partial<SavedWork>): void {
    const saved = { ...this.saved.peek(), ...change };
    writeJson(this.key, saved);
    this.saved.value = saved;
  }
}
