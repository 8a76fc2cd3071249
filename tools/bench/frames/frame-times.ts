export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds: the start, the length by the clock, and the length in the thread's own CPU time. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

export interface FrameTime {
  cpuMs: number;
  wallMs: number;
}

const FRAME = 'FireAnimationFrame';
const SCRIPTS = new Set([FRAME, 'TimerFire', 'EventDispatch', 'FunctionCall', 'RunMicrotasks']);
/** Ends the browser's work on a frame, which may have had several callbacks. */
const FRAME_END = 'PrePaint';

/** For each frame of a Chromium trace, all the script since the one before: callbacks, timers and input. */
export function frameTimes(trace: readonly TraceEvent[]): FrameTime[] {
  const page = trace.find(({ name }) => name === FRAME);
  const events = trace
    .filter(({ pid, tid }) => pid === page?.pid && tid === page.tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames: FrameTime[] = [];
  let frame = { cpuMs: 0, wallMs: 0 };
  let drawn = false;
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of events) {
    // What starts inside a counted event is part of it.
    if (ts < countedUntil) continue;
    if (SCRIPTS.has(name)) {
      countedUntil = ts + dur;
      frame.cpuMs += tdur / 1000;
      frame.wallMs += dur / 1000;
      drawn ||= name === FRAME;
    } else if (name === FRAME_END && drawn) {
      frames.push(frame);
      [frame, drawn] = [{ cpuMs: 0, wallMs: 0 }, false];
    }
  }
  return frames;
}
