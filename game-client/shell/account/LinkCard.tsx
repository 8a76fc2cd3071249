import { useRef } from 'preact/hooks';
import { Button } from '../../platform/ui/Button.js';
import { notify } from '../../platform/ui/notify.js';
import { QrCode } from '../../platform/ui/QrCode.js';
import { canShare, copyText, share } from '../../platform/ui/share.js';
import { t } from './household.js';
import './household.css';

/** A link to hand over: by its QR code, the clipboard or the device's own sharing. */
export function LinkCard({ url, text }: { url: string; text?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    const copied = await copyText(url);
    field.current?.select();
    notify(t(copied ? 'link.copied' : 'link.copyByHand'));
  };
  const send = async () => (await share({ url, text })) || copy();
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
        {canShare() && <Button icon="send" label={t('link.share')} onClick={() => void send()} />}
      </div>
    </div>
  );
}
