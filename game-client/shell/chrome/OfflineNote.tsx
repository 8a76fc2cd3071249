import { offline, previewing } from '../../platform/net/api.js';
import { Icon } from '../../platform/ui/Icon.js';
import { t } from '../../platform/words/words.js';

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
