/** Keeps the screen lit until the returned function is called. Plain HTTP and old browsers have no such lock. */
export function holdWakeLock(): () => void {
  const locks: WakeLock | undefined = navigator.wakeLock;
  // A phone that is saving its battery refuses, and play goes on without.
  const lock = locks?.request('screen').catch(() => null);
  return () => void lock?.then((held) => held?.release());
}
