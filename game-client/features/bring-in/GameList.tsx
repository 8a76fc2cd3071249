import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../platform/ui/Button.js';
import { TextField } from '../../platform/ui/TextField.js';
import { wordsIn } from '../../platform/words/words.js';
import type { Heading } from './reader.worker.js';

const t = wordsIn('notation');
const PAGE = 60;

const captionOf = ({ event, date }: Heading): string => [event, date].filter(Boolean).join(' · ');

const titleOf = ({ white, black, opening }: Heading): string =>
  (white ?? black) ? `${white ?? '?'} – ${black ?? '?'}` : opening || t('position');

export function GameList({
  headings,
  onPick,
}: {
  headings: readonly Heading[];
  onPick: (place: number) => void;
}) {
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE);
  const games = useMemo(
    () =>
      headings.map((heading, place) => ({
        heading,
        place,
        text: `${titleOf(heading)} ${captionOf(heading)}`.toLowerCase(),
      })),
    [headings],
  );
  const list = useRef<HTMLElement>(null);
  useEffect(() => list.current?.scrollIntoView({ block: 'start' }), [headings]);
  const wanted = search.toLowerCase().split(/\s+/);
  const found = games.filter(({ text }) => wanted.every((word) => text.includes(word)));
  return (
    <section class="brought-list" ref={list}>
      <h2>{t('choose', { count: headings.length })}</h2>
      {headings.length > PAGE / 6 && (
        <TextField label={t('search')} value={search} max={80} onChange={setSearch} />
      )}
      {found.length === 0 && <p>{t('noneFound')}</p>}
      <ul>
        {found.slice(0, shown).map(({ heading, place }) => (
          <li key={place}>
            <button type="button" onClick={() => onPick(place)}>
              <small>{place + 1}</small>
              <span>
                <b>
                  <bdi>{titleOf(heading)}</bdi>
                </b>
                <bdi>{captionOf(heading)}</bdi>
              </span>
              {heading.result && (
                <span class="tag" dir="ltr">
                  {heading.result}
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
      {found.length > shown && (
        <Button icon="down" label={t('more')} onClick={() => setShown(shown + PAGE)} />
      )}
    </section>
  );
}
