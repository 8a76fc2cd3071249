import { DAY, MINUTE, SECOND, type Now } from '../support/time.js';
import { readSpans, type Span } from './spans.js';
import { systemTime, type SystemTime } from './system.js';

export const SAVE_SPANS_EVERY = MINUTE;
/** A date is believed once the host has been up this long without seeing an earlier one. */
export const BELIEVED_AFTER = 7 * DAY;
/** The games did not exist before this, so an earlier date is a clock that was never set. */
const EARLIEST = Date.UTC(2025, 0, 1);
/** Unset clocks start from 1970, 1980 or 2000. */
const EARLIEST_CLAIM = Date.UTC(2010, 0, 1);
/** Some systems give their uptime in whole seconds. */
const SMALLEST_STEP = 5 * SECOND;
/** How far behind the date may be, and for how long, with no other sign of it. */
const UNNOTICED = 2 * DAY;

/** An ISO date or epoch milliseconds, as `now` gave it. */
type Stamp = string | number;

const upAtEnd = ({ up, from, to }: Span) => up + to - from;
/** The date less the time up. It grows while the host is off, and when the date is set forward. */
const offsetOf = ({ up, from }: Span) => from - up;

/**
 * The host's only source of time. `now` is for showing and storing, `running` for what is timed within a run,
 * `age` for a refusal that ends when the date is put right, and `sureAge` for what cannot be taken back.
 */
export class Clock {
  private readonly past: Span[];
  private span: Span;
  private last: { date: number; uptime: number; running: number };
  /** What is added to the system's date, while that is impossible. */
  private correction = 0;

  constructor(
    private readonly system: SystemTime,
    past: readonly Span[] = [],
  ) {
    this.past = [...past];
    this.last = { date: system.date(), uptime: system.uptime(), running: system.running() };
    this.span = this.nextSpan((past.at(-1)?.run ?? 0) + 1);
  }

  /** The date, in epoch milliseconds. It may be wrong, so nothing is timed or expired by it. */
  readonly now: Now = () => {
    const [date, running] = [this.system.date(), this.system.running()];
    // Asking for the uptime costs too much to do on every move.
    if (Math.abs(date - this.last.date) >= SECOND || running - this.last.running >= SECOND)
      this.compare({ date, running, uptime: this.system.uptime() });
    this.span.to = Math.max(this.span.to, date + this.correction);
    return date + this.correction;
  };

  /** Milliseconds in which the host was really running. Only differences within one run mean anything. */
  readonly running: Now = () => this.system.running();

  /** Milliseconds since the first start in which the host was up, asleep or not. No date sets it back. */
  readonly up: Now = () => {
    this.now();
    return upAtEnd(this.span);
  };

  /** How old something is, if the present date is right. */
  age(stamp: Stamp): number {
    this.now();
    return this.ageAt(offsetOf(this.span), stamp);
  }

  /** How old something is at least, even if the date has lately been wrong. */
  sureAge(stamp: Stamp): number {
    const spans = this.spans();
    const since = upAtEnd(this.span) - BELIEVED_AFTER;
    const offsets = spans.filter((span) => upAtEnd(span) >= since).map(offsetOf);
    return this.ageAt(since < 0 ? -Infinity : Math.min(...offsets), stamp);
  }

  /** When something happened that a device dates itself. It is believed unless it is plainly ahead or unset. */
  dateOf(claimed: string | undefined): number {
    const now = this.now();
    const date = claimed ? Date.parse(claimed) : now;
    return date >= EARLIEST_CLAIM && this.mayHaveCome(date) ? date : now;
  }

  /** Whether it could be that date already, with the host's own behind. */
  private mayHaveCome(date: number): boolean {
    const spans = this.spans();
    const since = upAtEnd(this.span) - UNNOTICED;
    const latest = Math.max(...spans.filter((span) => upAtEnd(span) >= since).map(({ to }) => to));
    return this.span.guessed || date <= latest + UNNOTICED;
  }

  /** Oldest first, up to this moment. */
  spans(): Span[] {
    this.now();
    return [...this.past, this.span];
  }

  private compare(reading: Clock['last']): void {
    const passed = reading.uptime - this.last.uptime;
    const expected = this.last.date + passed;
    this.last = reading;
    if (Math.abs(reading.date - expected) < SMALLEST_STEP) return;
    this.past.push({ ...this.span, to: Math.max(this.span.to, expected + this.correction) });
    this.span = this.nextSpan(this.span.run);
  }

  private nextSpan(run: number): Span {
    const [before, { date }] = [this.past.at(-1), this.last];
    const guessed = date < EARLIEST;
    const from = guessed ? (before?.to ?? EARLIEST) : date;
    this.correction = from - date;
    return { run, up: before ? upAtEnd(before) : 0, from, to: from, guessed };
  }

  /** The time up since the stamp, which is certain, and the time off that the date's `offset` implies. */
  private ageAt(offset: number, stamp: Stamp): number {
    const date = new Date(stamp).getTime();
    const spans = [...this.past, this.span];
    const upNow = upAtEnd(this.span);
    // A run that was killed went on for a while after its span was last saved.
    const unsaved = (span: Span) => (span.run === this.span.run ? 0 : SAVE_SPANS_EVERY);
    const own = spans.findLast((span) => span.from <= date && date <= span.to + unsaved(span));
    if (!own) {
      // It was made while the host was off, or before its spans begin.
      const next = spans.find(({ from }) => from > date);
      if (!next) return upNow - (spans.find(({ run }) => run === this.span.run) ?? this.span).up;
      return upNow - next.up + Math.max(0, offset - (date - next.up));
    }
    const up = Math.min(date - offsetOf(own), upAtEnd(own));
    // The stamp may bear a wrong date itself. It gets the latest that the host saw around then and that can be right.
    const credible = spans.filter(
      (span) => !span.guessed && offsetOf(span) <= offset + SMALLEST_STEP && upAtEnd(span) >= up - UNNOTICED,
    );
    const lastRun = credible.find(({ run }) => run >= own.run)?.run;
    if (lastRun === undefined) return upNow - up;
    const offsetThen = Math.max(...credible.filter(({ run }) => run <= lastRun).map(offsetOf));
    return upNow - up + Math.max(0, offset - offsetThen);
  }
}

export const openClock = async (dbPath: string, system = systemTime()): Promise<Clock> =>
  new Clock(system, await readSpans(dbPath));

/** For a command, which keeps no clock running. */
export const readDate = async (dbPath: string): Promise<number> => (await openClock(dbPath)).now();
