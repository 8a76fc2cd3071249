import type { Pool } from '../../../engine/puzzles/sets.js';
import type { DailySolver } from '../../../host/wire/index.js';
import { gamePath } from '../../platform/routes.js';
import { me } from '../../platform/session/session.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { notify } from '../../platform/ui/notify.js';
import { canShare, copyText, share } from '../../platform/ui/share.js';
import { formatSeconds } from '../../platform/words/format.js';
import { wordsIn } from '../../platform/words/words.js';
import { dailyItem, dailyTitle } from './dailies.js';
import { dailyName, dayName } from './daily-names.js';
import { today } from './daily.js';
import type { Kit } from './kit.js';

const words = wordsIn('puzzles');

/** Only what the solve cost: nothing of the puzzle or of the work. */
type Feat = Pick<DailySolver, 'seconds' | 'hints' | 'tries' | 'proved'>;

function messageOf({ game, t }: Kit, pool: Pool, date: string, feat: Feat): string {
  const { seconds, hints, tries, proved } = feat;
  const streak = date === today.value ? dailyItem(game.id, pool).streak : 0;
  const cost = [
    ...(game.countsTries && tries > 0 ? [t('share.tries', { count: tries })] : []),
    hints > 0 ? t('share.hints', { count: hints }) : t('share.noHints'),
  ].join(' · ');
  return [
    `${dailyTitle(game.id, pool)} · ${dayName(date)}`,
    `✅ ${t(proved ? 'share.proved' : 'share.solved', { time: formatSeconds(seconds) })} · ${cost}`,
    ...(streak > 1 ? [`🔥 ${t('daily.streak', { count: streak })}`] : []),
  ].join('\n');
}

/** Hands a message and a link to the device's share sheet, or else copies them. */
export function shareCommand(message: () => string, path: string): ButtonProps {
  const send = async () => {
    const [text, url] = [message(), `${me().appUrl ?? location.origin}${path}`];
    if (canShare() && (await share({ text, url }))) return;
    notify(words((await copyText(`${text}\n${url}`)) ? 'share.copied' : 'share.failed'));
  };
  return { icon: 'send', label: words('share.button'), onClick: () => void send() };
}

export const shareButton = (kit: Kit, pool: Pool, date: string, feat: Feat): ButtonProps =>
  shareCommand(
    () => messageOf(kit, pool, date, feat),
    `${gamePath(kit.game.id)}?puzzle=${dailyName(pool, date)}`,
  );
