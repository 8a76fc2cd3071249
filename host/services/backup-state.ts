import { MINUTE } from '../support/time.js';

/** What a running host remembers of its backups. */
export class BackupState {
  /** Since the host started. */
  tookDaily = false;
  /** Why the last daily backup failed, if it did. */
  failure: string | null = null;
  /** Ends the upload that is coming in. */
  upload: AbortController | null = null;
  downloads = 0;
  /** An upload or a download that moves nothing for this long is ended. */
  stallMs = MINUTE;
}
