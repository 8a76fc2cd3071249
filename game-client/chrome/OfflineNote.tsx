import { offline, previewing } from '../net/api.js';
import { Icon } from '../ui/Icon.js';
import { t } from '../words/words.js';

export function OfflineNote() {
  return (
    <div class="offline-note" role="status">
      {(offline.value || previewing.value) && (
        <p>
          <Icon name="warning" />
          {t(offline.value ? 'offline' : 'previewing')}
        </p>
      )}
    </div>
  );
}
