import { soundOn, toggleSound } from '../../platform/sound/sound.js';
import { Button } from '../../platform/ui/Button.js';
import { t } from '../../platform/words/words.js';

export function SoundSwitch() {
  const on = soundOn.value;
  return (
    <Button
      appearance="icon"
      icon={on ? 'sound' : 'muted'}
      label={t('sound')}
      pressed={on}
      onClick={toggleSound}
    />
  );
}
