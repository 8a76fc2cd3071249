import type { Timer } from '../../../engine/turns/opponent.js';

/** CPU time, unlike the wall clock, means the same on a busy machine. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Reading the CPU clock is dear, so it is read only when the wall clock says that the time may be up. */
export const cpuTimer =
  (allowedMs: number): Timer =>
  () => {
    const due = cpuMs() + allowedMs;
    let lookAt = performance.now() + allowedMs;
    return () => {
      const now = performance.now();
      if (now < lookAt) return false;
      lookAt = now + due - cpuMs();
      return lookAt <= now;
    };
  };
