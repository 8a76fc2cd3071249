import { useEffect, useState } from 'preact/hooks';
import bronze from '../../../assets/art/medals/bronze.svg';
import gold from '../../../assets/art/medals/gold.svg';
import silver from '../../../assets/art/medals/silver.svg';
import { range } from '../../../engine/core/lists.js';
import { seededRandom } from '../../../engine/core/random.js';
import { api } from '../../platform/net/api.js';
import { isGuest } from '../../platform/session/session.js';
import { loadSounds, playSound } from '../../platform/sound/sound.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { formatList } from '../../platform/words/format.js';
import type { InRoom } from './live-room.js';
import { notifyRefusal, t } from './words.js';
import './podium.css';

const MEDALS = [gold, silver, bronze];

const CONFETTI = 60;
/** The winner's step rises last. */
const FANFARE_AFTER_MS = 900;

function Confetti() {
  const random = seededRandom(1);
  return (
    <div class="podium-confetti">
      {range(CONFETTI).map((key) => (
        <i key={key} style={{ '--across': key / CONFETTI, '--down': random(), '--hue': random() * 360 }} />
      ))}
    </div>
  );
}

function soundFanfare(): () => void {
  loadSounds('table');
  const timer = setTimeout(() => playSound('table.win'), FANFARE_AFTER_MS);
  return () => clearTimeout(timer);
}

function headline(winners: readonly string[]): string {
  if (winners.length === 1) return t('podium.winner', { name: formatList(winners) });
  return winners.length === 2 ? t('podium.winners', { names: formatList(winners) }) : t('podium.tie');
}

function Medal({ place }: { place: number }) {
  return <img src={MEDALS[place - 1]} alt={t('table:result.place', { place })} />;
}

/** The end of the evening: a step for each of the first three, and the others under them. */
export function Podium({ live, room }: InRoom) {
  const { code } = room;
  const [closing, setClosing] = useState(false);
  useEffect(() => (live.isScreen ? soundFanfare() : undefined), []);
  const players = room.people.filter(({ played }) => played > 0);
  const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
  const close = () =>
    void api('POST /rooms/:code/close', { code }).then(() => (live.isClosed.value = true), notifyRefusal);
  return (
    <main class="room podium">
      <Confetti />
      <h1>{headline(winners)}</h1>
      <ol class="podium-steps">
        {players.slice(0, MEDALS.length).map((person) => (
          <li key={person.id} data-place={person.place}>
            <Avatar {...person} />
            <bdi>{person.name}</bdi>
            <div>
              <Medal place={person.place} />
              <b>{t('points', { count: person.points })}</b>
              <small>{t('wins', { count: person.wins })}</small>
            </div>
          </li>
        ))}
      </ol>
      <ol class="podium-others">
        {players.slice(MEDALS.length).map(({ id, place, name, points }) => (
          <li key={id}>
            {MEDALS[place - 1] ? <Medal place={place} /> : <span>{place}</span>}
            <bdi>{name}</bdi>
            <b>{points}</b>
          </li>
        ))}
      </ol>
      {!isGuest() && (
        <div class="button-row">
          <Button
            icon="play"
            start
            label={t('podium.playOn')}
            onClick={() => live.act(api('POST /rooms/:code/podium', { code, body: { shown: false } }))}
          />
          <Button icon="exit" label={t('podium.close')} onClick={() => setClosing(true)} />
        </div>
      )}
      {closing && (
        <Confirm
          title={t('podium.close')}
          text={t('podium.closeText')}
          confirm={t('podium.close')}
          onConfirm={close}
          onClose={() => setClosing(false)}
        />
      )}
    </main>
  );
}

export function PodiumButton({ live, room: { code } }: InRoom) {
  const show = () => live.act(api('POST /rooms/:code/podium', { code, body: { shown: true } }));
  return <Button icon="trophy" label={t('podium.show')} onClick={show} />;
}
