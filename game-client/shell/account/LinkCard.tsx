import { useRef } from 'preact/hooks';
import { Button } from '../../platform/ui/Button.js';
import { notify } from '../../platform/ui/notify.js';
import { QrCode } from '../../platform/ui/QrCode.js';
import { t } from './household.js';
import './household.css';

async function copyText(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and the old command is the only way left.
    return document.execCommand('copy');
  }
}

/** A link to hand over: by its QR code, the clipboard or the device's own sharing. */
export function LinkCard({ url, text }: { url: string; text?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    const copied = field.current && (await copyText(field.current));
    notify(t(copied ? 'link.copied' : 'link.copyByHand'));
  };
  // Closing the device's sheet without sharing counts as an error.
  const share = () => void navigator.share({ url, text }).catch(() => undefined);
  return (
    <div class="link-card">
      <QrCode url={url} label={t('link.qr')} />
      <input
        ref={field}
        readOnly
        dir="ltr"
        tabIndex={-1}
        value={url}
        aria-label={t('link.address')}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="button-row">
        <Button appearance="primary" icon="copy" start label={t('link.copy')} onClick={() => void copy()} />
        {'share' in navigator && <Button icon="send" label={t('link.share')} onClick={share} />}
      </div>
    </div>
  );
}
