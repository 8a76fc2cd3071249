import { Icon } from '../../platform/ui/Icon.js';
import type { Kit } from './kit.js';

export function Stars({ kit: { t }, stars }: { kit: Kit; stars: number }) {
  return (
    <span class="puzzle-stars" role="img" aria-label={t('stars.label', { stars })}>
      {[1, 2, 3].map((star) => (
        <span key={star} data-won={star <= stars}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
