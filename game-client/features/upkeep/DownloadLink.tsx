import type { ComponentChildren } from 'preact';
import { api, apiUrl } from '../../platform/net/api.js';
import { me } from '../../platform/session/session.js';
import { notifyError } from '../../platform/ui/notify.js';

interface DownloadLinkProps {
  readonly path: string;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** A link to a file with secrets in it. A shared device gives its PIN first, since a download cannot ask. */
export function DownloadLink({ path, ...rest }: DownloadLinkProps) {
  const confirmFirst = (event: Event) => {
    if (me().auth !== 'household') return;
    event.preventDefault();
    const start = () =>
      Object.assign(document.createElement('a'), { href: apiUrl(path), download: '' }).click();
    api('POST /api/household/device/confirm').then(start, notifyError);
  };
  return <a {...rest} href={apiUrl(path)} download onClick={confirmFirst} />;
}
