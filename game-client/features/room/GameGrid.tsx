import { useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import type { SceneManifest } from '../../../scenes/manifest.js';
import { gamePath } from '../../platform/routes.js';
import { Icon } from '../../platform/ui/Icon.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { gameName } from '../../platform/words/words.js';
import { offeredGames } from '../puzzles/tactics-entries.js';
import { seatsFor } from './line-up.js';
import type { InRoom } from './live-room.js';
import { t } from './words.js';

const TV_ROWS = 3;

const PickDialog = lazyPart(async () => (await import('./PickDialog.js')).PickDialog);

function Seats({ entry }: { entry: SceneManifest }) {
  const { fewest, most } = seatsFor(entry);
  return (
    <small>
      <Icon name="people" />
      <bdi dir="ltr">{fewest === most ? most : `${fewest}–${most}`}</bdi>
    </small>
  );
}

/** Every game that the room can play. The TV also has the puzzles, and with nobody in the room opens a game itself. */
export function GameGrid({ live, room }: InRoom) {
  const [picked, setPicked] = useState<SceneManifest | null>(null);
  const offered = offeredGames().filter(({ kind }) => live.isScreen || kind !== 'puzzle');
  const isEmpty = room.people.every(({ presence }) => presence === 'left');
  const choose = (entry: SceneManifest) =>
    entry.kind === 'puzzle' || isEmpty ? navigate(gamePath(entry.id)) : setPicked(entry);
  return (
    <>
      <ul
        class="room-games"
        aria-label={t('games')}
        style={{ '--columns': Math.ceil(offered.length / TV_ROWS) }}
      >
        {offered.map((entry, index) => (
          <li key={entry.id}>
            <button
              type="button"
              data-game={entry.id}
              data-start={index === 0 ? '' : undefined}
              onClick={() => choose(entry)}
            >
              <img src={tileOf(entry.id)} alt="" />
              <b>{gameName(entry.id)}</b>
              <Seats entry={entry} />
            </button>
          </li>
        ))}
      </ul>
      {picked && <PickDialog live={live} room={room} entry={picked} onClose={() => setPicked(null)} />}
    </>
  );
}
