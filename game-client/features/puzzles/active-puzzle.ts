import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { MAX_COUNT, MAX_SECONDS } from '../../../engine/puzzles/contract.js';
import { verdictOn } from '../../../engine/puzzles/progress.js';
import type { Desk, Note, PuzzleFrame } from '../../../scenes/puzzles/puzzle-scene.js';
import { playSound } from '../../platform/sound/sound.js';
import { announce } from '../../platform/ui/notify.js';
import { isPast, nameOf, type PuzzleAddress } from './addresses.js';
import type { Kit } from './kit.js';
import type { SolveResult } from './progress-store.js';
import { freshWork, MAX_UNDO, parseSavedWork, type SavedWork } from './saved-work.js';
import { WorkStore } from './work-store.js';

type Writing = 'keep' | 'step' | 'finish';

/** A member at one puzzle: the work, its history and its cost. */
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
  readonly workStore: WorkStore;
  private isWriting = false;

  constructor(
    private readonly kit: Kit,
    readonly address: PuzzleAddress,
    readonly puzzle: unknown,
  ) {
    this.workStore = new WorkStore(kit.game.id, nameOf(address), address.save);
    this.saved = signal(parseSavedWork(kit.game, puzzle, this.workStore.read(), isPast(address)));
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
      this.rewrite({ work, history: [], answered: finished ? null : work, done: finished }, 'finish');
    });
  }

  charge(cost: 'hints' | 'tries'): void {
    this.keep({ [cost]: Math.min(MAX_COUNT, this.saved.peek()[cost] + 1) }, 'step');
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
    this.rewrite(freshWork(this.kit.game, this.puzzle, isPast(this.address)), 'keep');
  }

  spend(elapsed: number): void {
    if (this.phase.peek() !== 'open') return;
    const milliseconds = Math.min(MAX_SECONDS * 1000, this.saved.peek().milliseconds + Math.round(elapsed));
    this.keep({ milliseconds }, 'keep');
  }

  /** Takes over what another tab or device has written for this puzzle. */
  follow(): void {
    if (this.isWriting) return;
    const theirs = parseSavedWork(this.kit.game, this.puzzle, this.workStore.read(), isPast(this.address));
    const work = this.work.peek();
    this.saved.value = JSON.stringify(theirs.work) === JSON.stringify(work) ? { ...theirs, work } : theirs;
  }

  private rewrite(change: Partial<SavedWork>, how: Writing = 'step'): void {
    this.note.value = null;
    this.keep(change, how);
  }

  private keep(change: Partial<SavedWork>, how: Writing): void {
    const saved = { ...this.saved.peek(), ...change };
    this.isWriting = true;
    this.workStore[how](saved);
    this.isWriting = false;
    this.saved.value = saved;
  }
}
