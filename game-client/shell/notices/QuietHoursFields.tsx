import { useState } from 'preact/hooks';
import type { QuietHours } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { notifyError } from '../../platform/ui/notify.js';
import { language, wordsIn } from '../../platform/words/words.js';
import { deviceTimeZone } from './push.js';

const t = wordsIn('notices');

const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);

const spoken = (time: string): string =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString(language.value, { timeStyle: 'short', timeZone: 'UTC' });

/** "Europe/Moscow" as the reader would say it. */
const zoneName = (timeZone: string): string =>
  new Intl.DateTimeFormat(language.value, { timeZone, timeZoneName: 'long' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;

/** Each change is saved as it is made. */
export function QuietHoursFields({ saved }: { saved: QuietHours | undefined }) {
  const here = deviceTimeZone();
  const [hours, setHours] = useState(
    saved ?? { enabled: false, starts: '22:00', ends: '08:00', timeZone: here },
  );
  const change = (part: Partial<QuietHours>) => {
    const body = { ...hours, ...part };
    setHours(body);
    api('POST /quiet-hours', { body }).catch((error: unknown) => {
      setHours(hours);
      notifyError(error);
    });
  };
  const field = (edge: 'starts' | 'ends', other: string) => (
    <label class="field">
      <span class="field-label">{t(`quiet.${edge}`)}</span>
      <select value={hours[edge]} onChange={({ currentTarget }) => change({ [edge]: currentTarget.value })}>
        {[...new Set([...HOURS, hours[edge]])].sort().map((time) => (
          <option key={time} value={time} disabled={time === other}>
            {spoken(time)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <div class="quiet-hours">
        <Choice
          label={t('quiet.title')}
          options={['on', 'off'].map((id) => ({ id, label: t(`quiet.${id}`) }))}
          value={hours.enabled ? 'on' : 'off'}
          onChange={(id) => change({ enabled: id === 'on' })}
        />
        {hours.enabled && (
          <div class="quiet-times">
            {field('starts', hours.ends)}
            {field('ends', hours.starts)}
          </div>
        )}
      </div>
      {hours.enabled && <p class="hint">{t('quiet.hint', { zone: zoneName(hours.timeZone) })}</p>}
      {hours.enabled && zoneName(hours.timeZone) !== zoneName(here) && (
        <Button icon="clock" label={t('quiet.useHere')} onClick={() => change({ timeZone: here })} />
      )}
    </>
  );
}
