import './shared-matches.css';
import { Fragment } from 'preact';
import { Link } from 'wouter-preact';
import { range } from '../../../engine/core/lists.js';
import { groupByTeam } from '../../../engine/turns/seats.js';
import { BIG_SCREEN, watchPath } from '../../platform/routes.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { namesOf, playerNames } from '../../shell/table/names.js';
import { Icon } from '../../platform/ui/Icon.js';
import { gameName, wordsIn } from '../../platform/words/words.js';
import { useBigScreen } from './useBigScreen.js';

const t = wordsIn('catalog');

/** The lobby's way to the big screen, and to each match that is on it. */
export function SharedMatches() {
  const matches = useBigScreen() ?? [];
  return (
    <section class="lobby-section match-group shared-matches">
      <h2>{t('bigScreen.title')}</h2>
      <ul>
        <li class="match-row">
          <Link href={BIG_SCREEN}>
            <Icon name="tv" />
            <span class="match-words">
              <b>{t('bigScreen.open')}</b>
              <span>{t('bigScreen.openText')}</span>
            </span>
          </Link>
        </li>
        {matches.map(({ id, game, players, teams, status }) => (
          <li key={id} class="match-row">
            <Link href={watchPath(id)}>
              <img src={tileOf(game)} alt="" />
              <span class="match-words">
                <b>
                  {groupByTeam(teams ?? range(players.length)).map((team, index) => (
                    <Fragment key={index}>
                      {index > 0 && ' – '}
                      <bdi>{namesOf(playerNames(players), team)}</bdi>
                    </Fragment>
                  ))}
                </b>
                <span>{gameName(game)}</span>
              </span>
              <span class={status === 'playing' ? 'tag due' : 'tag'}>
                {t(status === 'playing' ? 'bigScreen.watch' : 'bigScreen.over')}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
