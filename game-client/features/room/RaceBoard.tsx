import rocket from '../../../assets/art/reactions/rocket.svg';
import { at } from '../../../engine/core/lists.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { gameName } from '../../platform/words/words.js';
import { OfflineNote } from '../../shell/chrome/OfflineNote.js';
import { nameIn } from './live-room.js';
import type { InRace } from './round.js';
import { t } from './words.js';
import './race.css';

/** So that the first point of a race does not fill a lane. */
const SHORTEST_TRACK = 10;

/** The running scores and who is still in. Lanes keep their places until the race is over, and then go by rank. */
export function RaceBoard({ room, round: { game, people, ranks }, race: { runs }, aside, commands }: InRace) {
  const track = Math.max(SHORTEST_TRACK, ...runs.map(({ score }) => score));
  const lanes = runs.map((run, seat) => ({ ...run, id: at(people, seat) ?? '', rank: ranks?.[seat] ?? 0 }));
  const stillIn = runs.filter(({ finished }) => !finished).length;
  return (
    <main class="room race">
      <header>
        <img src={tileOf(game)} alt="" />
        <h1>
          {gameName(game)}
          <small role="status">{ranks ? t('race.over') : t('race.stillIn', { count: stillIn })}</small>
        </h1>
        {commands.map((button) => (
          <Button
            key={button.label}
            {...button}
            appearance={ranks ? 'primary' : 'icon'}
            start={ranks !== null}
          />
        ))}
      </header>
      <ol>
        {lanes
          .sort((a, b) => a.rank - b.rank)
          .map(({ id, score, finished, rank }) => (
            <li key={id} data-finished={finished} data-rank={rank}>
              {ranks && <span class="room-place">{rank}</span>}
              <Avatar id={id} name={nameIn(room, id)} />
              <bdi>{nameIn(room, id)}</bdi>
              <span class="lane" style={{ '--done': ranks && !finished ? 0 : score / track }}>
                <span>
                  {finished || ranks ? (
                    <Icon name={rank === 1 ? 'trophy' : 'flag'} />
                  ) : (
                    <img src={rocket} alt="" />
                  )}
                </span>
              </span>
              <b>{ranks && !finished ? '–' : score}</b>
              <span class="visually-hidden">
                {t(finished ? 'race.finished' : ranks ? 'race.noRun' : 'race.running')}
              </span>
            </li>
          ))}
      </ol>
      <footer>{aside}</footer>
      <OfflineNote />
    </main>
  );
}
