import { RuleError } from '../core/rule-error.js';

/** A position, or its text, that cannot be played from. Its words are `analysis:faults.<fault>`. */
export class SetupError extends RuleError {
  constructor(
    readonly fault: string,
    message: string,
    readonly values: Readonly<Record<string, string | number>> = {},
  ) {
    super('malformed', message);
  }
}
