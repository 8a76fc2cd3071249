import type { AwardInfo } from '../../../host/wire/index.js';
import { Medal } from '../../platform/ui/Medal.js';
import { notify, toast } from '../../platform/ui/notify.js';
import { language, loadWords, wordsIn } from '../../platform/words/words.js';

const MOST_NAMED = 3;
const t = wordsIn('awards');

/** Good news can wait for whatever the page is saying now. */
async function toastGone(): Promise<void> {
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => (stop = toast.subscribe((text) => text === null && resolve())));
  stop?.();
}

export async function showAwardToast(awards: readonly AwardInfo[]): Promise<void> {
  await loadWords('awards');
  await toastGone();
  const award = awards.at(-1);
  if (!award) return;
  const list = new Intl.ListFormat(language.value).format(
    awards.map(({ id }) => t('quoted', { name: t(`${id}.name`) })),
  );
  const several =
    awards.length > MOST_NAMED ? t('earned.many', { count: awards.length }) : t('earned.several', { list });
  notify(awards.length === 1 ? t('earned.single', { list }) : several, <Medal award={award} />);
}
