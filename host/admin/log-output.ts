import { destination, type DestinationStream } from 'pino';

/** Standard output may be a file on a full disk. Its lines are then dropped, and the host goes on. */
export function standardOutput(): DestinationStream {
  let output: ReturnType<typeof destination> | undefined;
  function open() {
    const opened = destination();
    // One that has failed would keep every later line in memory.
    return opened.on('error', () => {
      if (output === opened) output = undefined;
      opened.destroy();
    });
  }
  return { write: (line) => void (output ??= open()).write(line) };
}
