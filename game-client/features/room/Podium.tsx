import { useEffect, useState } from 'preact/hooks';
import { api } from '../../platform/net/api.js';
import { isGuest } from '../../platform/session/session.js';
import { loadSounds, playSound } from '../../platform/sound/sound.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { formatList } from '../../platform/words/format.js';
import { PODIUM_PLACES, PodiumSteps } from '../../shell/charts/PodiumSteps.js';
import { Confetti } from '../../shell/play/Confetti.js';
import type { InRoom } from './live-room.js';
import { notifyRefusal, t } from './words.js';
import './podium.css';

/** The winner's step rises last. */
const FANFARE_AFTER_MS = 900;

function soundFanfare(): () => void {
  loadSounds('table');
  const timer = setTimeout(() => playSound('table.win'), FANFARE_AFTER_MS);
  return () => clearTimeout(timer);
}

function headline(winners: readonly string[]): string {
  if (winners.length === 1) return t('podium.winner', { name: formatList(winners) });
  return winners.length === 2 ? t('podium.winners', { names: formatList(winners) }) : t('podium.tie');
}

/** The end of the evening: a step for each of the first three, and the others under them. */
export function Podium({ live, room }: InRoom) {
  const { code } = room;
  const [closing, setClosing] = useState(false);
  useEffect(() => (live.isScreen ? soundFanfare() : undefined), []);
  const players = room.people.filter(({ played }) => played > 0);
  const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
  const steps = players.map((person) => ({
    person,
    place: person.place,
    name: person.name,
    figures: [t('points', { count: person.points }), t('wins', { count: person.wins })],
  }));
  const close = () =>
    void api('POST /rooms/:code/close', { code }).then(() => (live.isClosed.value = true), notifyRefusal);
  return (
    <main class="room podium">
      <Confetti class="settled" />
      <Confetti class="falling" />
      <h1>{headline(winners)}</h1>
      <PodiumSteps steps={steps} />
      <ol class="podium-others">
        {players.slice(PODIUM_PLACES.length).map(({ id, place, name, points }) => (
          <li key={id}>
            <small>{place}</small>
            <Avatar id={id} name={name} />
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
