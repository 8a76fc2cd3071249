import { useLoaded } from '../../platform/sync/query.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { MoveDeviceButton } from './MoveBanner.js';
import { fetchAddress, t } from './shared.js';
import { judge, type Step, type Verdict } from './verdict.js';
import './address.css';

/** What to type for a step, where there is something. */
const settingFor = (step: Step): string | undefined =>
  ({
    listen: 'HOST=0.0.0.0',
    trust: 'TRUST_PROXY=loopback',
    name: `APP_URL=${location.origin}`,
  })[step as string];

function Report({ verdict: { links, works, step } }: { verdict: Verdict }) {
  const setting = settingFor(step);
  return (
    <>
      <div class="admin-card next-step">
        <h2>{t(step === 'none' ? 'allSet' : 'nextStep')}</h2>
        <p>{t(`steps.${step}`)}</p>
        {setting && <code dir="ltr">{setting}</code>}
        {step === 'move' && <MoveDeviceButton />}
      </div>
      <dl class="admin-card addresses">
        {Object.entries({ here: location.origin, ...(links !== location.origin && { links }) }).map(
          ([key, url]) => (
            <div key={key}>
              <dt>{t(key)}</dt>
              <dd>
                <bdi>{url}</bdi>
              </dd>
            </div>
          ),
        )}
      </dl>
      <ul class="abilities">
        {Object.entries(works).map(([name, yes]) => (
          <li key={name} data-works={yes}>
            <Icon name={yes ? 'check' : 'close'} />
            <b>{t(`works.${name}.title`)}</b>
            <span>{t(`works.${name}.${yes ? 'yes' : 'no'}`)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function AddressSection() {
  const address = useLoaded(fetchAddress, []);
  return (
    <>
      <Unread of={address} />
      {address.status === 'ready' && <Report verdict={judge(location.origin, address.value)} />}
    </>
  );
}
