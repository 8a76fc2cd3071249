import type { DestinationStream } from 'pino';

export const LOG_CAPACITY = 500;

/** Keeps the newest lines of the log on their way out, for an admin with no shell. */
export class LogRing implements DestinationStream {
  private readonly lines: string[] = [];

  constructor(private readonly onward: DestinationStream) {}

  write(line: string): void {
    if (this.lines.push(line.trimEnd()) > LOG_CAPACITY) this.lines.shift();
    this.onward.write(line);
  }

  tail(count: number): string[] {
    return this.lines.slice(-count);
  }
}
