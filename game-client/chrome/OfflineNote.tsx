import { offline } from '../net/api.js';
import { Icon } from '../ui/Icon.js';
import { t } from '../words/words.js';

export function OfflineNote() {
  return (
    <div class="offline-note" role="status">
      {offline.value && (
        <p>
          <Icon name="warning" />
          {t('offline')}
        </p>
      )}
    </div>
  );
}
