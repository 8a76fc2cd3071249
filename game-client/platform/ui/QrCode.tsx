import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';

export function QrCode({ url, label }: { url: string; label: string }) {
  const picture = useMemo(() => encodeURIComponent(renderSVG(url, { ecc: 'M', border: 3 })), [url]);
  return <img class="qr" src={`data:image/svg+xml,${picture}`} alt={label} />;
}
