import { soundOn, toggleSound } from '../sound/sound.js';
import { Button } from '../ui/Button.js';
import { t } from '../words/words.js';

export function SoundSwitch() {
  const on = soundOn.value;
  return (
    <Button look="icon" icon={on ? 'sound' : 'muted'} label={t('sound')} pressed={on} onClick={toggleSound} />
  );
}
