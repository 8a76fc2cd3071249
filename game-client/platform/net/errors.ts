import { RuleError } from '../../../engine/core/rule-error.js';
import { hasWords, t } from '../words/words.js';
import { ApiError } from './api.js';

const BY_STATUS: Readonly<Record<number, string>> = {
  0: 'offline',
  403: 'forbidden',
  404: 'not-found',
  409: 'stale',
  429: 'too-many',
};

const failedImports = new WeakSet<Error>();
window.addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload));

/** Why something failed, in the reader's language. A namespace's own `refusals.<reason>` comes first. */
export function explain(error: unknown, namespace?: string): string {
  if (error instanceof Error && failedImports.has(error)) return t('errors.chunk');
  if (!(error instanceof ApiError || error instanceof RuleError)) return t('errors.unexpected');
  const byStatus = error instanceof ApiError && (error.status >= 500 ? 'host' : BY_STATUS[error.status]);
  const keys = [
    namespace && `${namespace}:refusals.${error.reason}`,
    `errors.${error.reason}`,
    byStatus && `errors.${byStatus}`,
  ];
  const key = keys.find((candidate) => candidate && hasWords(candidate));
  const minutes = error instanceof ApiError ? Math.ceil(error.retryAfterSeconds / 60) : 0;
  return t(key || 'errors.refused', { cause: error.message, minutes });
}
