/**
 * Runs `task` one at a time. Calls made during a run lead to one more run after it, so that the last
 * answer is never older than the last call. The task deals with its own failures.
 */
export function coalesced(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | null = null;
  let wanted = false;
  const drain = async () => {
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    wanted = true;
    return (running ??= drain());
  };
}

/** For a background refresh: the API module already shows being offline or signed out. */
export const ignoreFailure = (): void => undefined;
