import { RuleError } from './rule-error.js';

// Outside data is parsed once, at the engine's edge. `what` opens the sentence that names the fault.

export const malformed = (message: string): RuleError => new RuleError('malformed', message);

export function asObject(value: unknown, what: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw malformed(`${what} must be an object.`);
  }
  return value as Record<string, unknown>;
}

export function asInteger(value: unknown, what: string, min: number, max: number): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max) {
    throw malformed(`${what} must be a whole number from ${min} to ${max}.`);
  }
  // Adding zero turns -0 into 0, which is what JSON would store.
  return value + 0;
}

export function asBoolean(value: unknown, what: string): boolean {
  if (typeof value !== 'boolean') throw malformed(`${what} must be true or false.`);
  return value;
}

export function asOneOf<const T>(value: unknown, what: string, allowed: readonly T[]): T {
  const found = allowed.find((candidate) => candidate === value);
  if (found === undefined) throw malformed(`${what} must be one of ${allowed.join(', ')}.`);
  return found;
}

export function asList(value: unknown, what: string, min: number, max: number): unknown[] {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    throw malformed(`${what} must be a list of ${min === max ? min : `${min} to ${max}`} entries.`);
  }
  return value;
}
