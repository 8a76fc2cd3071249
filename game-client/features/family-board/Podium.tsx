import { Link } from 'wouter-preact';
import crown from '../../../assets/art/medals/crown.svg';
import { historyPath } from '../../platform/routes.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { rankingOf, type Placed, type View } from './figures.js';
import { useNaming } from './names.js';
import { t } from './Panel.js';
import './podium.css';

const STEPS = [1, 2, 3];

function Standing({
  person,
  words,
  leadsTo,
}: {
  person: Placed;
  words: string;
  leadsTo: string | undefined;
}) {
  const nameOf = useNaming();
  const figure = (
    <>
      {person.place === 1 && <img class="crown" src={crown} alt="" />}
      <Avatar id={person.id} name={person.name} />
      <bdi>{nameOf(person)}</bdi>
      <span class="step">
        <b>{person.place}</b> <small>{words}</small>
      </span>
    </>
  );
  return (
    <li data-place={person.place}>{leadsTo ? <Link href={leadsTo}>{figure}</Link> : <div>{figure}</div>}</li>
  );
}

/** The first three. Equal figures stand equally high, and a free step waits for someone. */
export function Podium(view: View) {
  const { by, people } = rankingOf(view);
  const hasReplays = by === 'wins' || by === 'rating';
  return (
    <>
      {people.length === 0 && <p class="honour-call">{t('podium.free')}</p>}
      <ol class="honour-podium" aria-label={t('podium.title')}>
        {STEPS.map((place) => {
          const person = people[place - 1];
          return person ? (
            <Standing
              key={person.id}
              person={person}
              words={t(`podium.${by === 'puzzleRating' ? 'rating' : by}`, { count: person.figure })}
              leadsTo={hasReplays ? historyPath({ member: person.id, game: view.game }) : undefined}
            />
          ) : (
            <li key={place} data-place={place} data-free aria-hidden="true">
              <div>
                <span class="avatar">?</span>
                <span class="step">
                  <b>{place}</b>
                </span>
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
