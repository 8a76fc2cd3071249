import type { DestinationStream } from 'pino';
import { LOG_CAPACITY } from '../wire/index.js';

/** JSON lets these through, but a terminal or a viewer takes them for line breaks, commands or a change of direction. */
const UNRULY = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Keeps the newest lines of the log on their way out, for an admin with no shell. */
export class LogRing implements DestinationStream {
  private readonly lines: string[] = [];

  constructor(private readonly onward: DestinationStream) {}

  write(json: string): void {
    const line = json.replace(UNRULY, escaped);
    if (this.lines.push(line.trimEnd()) > LOG_CAPACITY) this.lines.shift();
    this.onward.write(line);
  }

  tail(count: number): string[] {
    return this.lines.slice(-count);
  }
}
