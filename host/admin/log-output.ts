import { destination, type DestinationStream } from 'pino';

/** Passes on the lines of one turn of the event loop together, so that a busy host makes few system calls. */
function gathered(write: (text: string) => void): DestinationStream {
  let lines = '';
  function flush(): void {
    process.off('exit', flush);
    const text = lines;
    lines = '';
    write(text);
  }
  return {
    write(line) {
      if (!lines) {
        setImmediate(flush);
        process.on('exit', flush);
      }
      lines += line;
    },
  };
}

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
  return gathered((text) => (output ??= open()).write(text));
}
