import { historyPath } from '../../platform/routes.js';
import { PodiumSteps } from '../../shell/charts/PodiumSteps.js';
import { rankingOf, type View } from './figures.js';
import { useNaming } from './names.js';
import { t } from './Panel.js';
import './podium.css';

export function Podium(view: View) {
  const nameOf = useNaming();
  const { by, people } = rankingOf(view);
  const hasReplays = by === 'wins' || by === 'rating';
  const steps = people.map((person) => ({
    person,
    place: person.place,
    name: nameOf(person),
    figures: [t(`podium.${by === 'puzzleRating' ? 'rating' : by}`, { count: person.figure })],
    href: hasReplays ? historyPath({ member: person.id, game: view.game }) : undefined,
  }));
  return (
    <>
      {people.length === 0 && <p class="honour-call">{t('podium.free')}</p>}
      <PodiumSteps steps={steps} label={t('podium.title')} showsFree />
    </>
  );
}
