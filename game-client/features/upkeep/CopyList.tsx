import type { ComponentChildren } from 'preact';
import type { KeptCopy } from '../../../host/wire/index.js';
import { formatBytes, formatMinute, t } from './shared.js';

interface CopyListProps {
  readonly copies: readonly KeptCopy[];
  /** A copy's buttons. */
  readonly children: (copy: KeptCopy) => ComponentChildren;
}

export function CopyList({ copies, children }: CopyListProps) {
  return (
    <ul class="copies">
      {copies.map((copy) => {
        const when = formatMinute(copy.takenAt);
        const kind = t(`copies.kinds.${copy.kind}`);
        const games = copy.games === null ? t('copies.unreadable') : t('copies.games', { count: copy.games });
        return (
          <li key={copy.id}>
            <span>
              <b>{when}</b>
              <small>
                <bdi>{kind}</bdi> · <bdi>{games}</bdi> · <bdi>{formatBytes(copy.bytes)}</bdi>
              </small>
            </span>
            <div class="button-row" role="group" aria-label={`${kind}, ${when}`}>
              {children(copy)}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
