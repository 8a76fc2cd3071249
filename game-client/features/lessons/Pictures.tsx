import { range } from '../../../engine/core/lists.js';
import { MOST_STARS } from '../../../engine/turns/lessons/lesson.js';
import type { GoalPicture, Sign } from '../../../scenes/turns/course-look.js';
import { t } from './course-kit.js';

const ART = import.meta.glob<string>('./*.svg', {
  base: '../../../assets/art/lessons',
  import: 'default',
  eager: true,
});

export function Picture({
  name,
  class: className,
}: {
  name: Sign | 'hand' | 'rocket' | 'path';
  class?: string;
}) {
  return <img class={className} src={ART[`./${name}.svg`]} data-picture={name} alt="" draggable={false} />;
}

/** Who, does what, to whom. The line beside it says the same in words. */
export function Goal({ actor, sign, object }: GoalPicture) {
  return (
    <span class="lesson-goal" aria-hidden="true">
      <img class="lesson-piece" src={actor} alt="" />
      {!object && <i />}
      <Picture name={sign} />
      {object && <img class="lesson-piece" src={object} alt="" />}
    </span>
  );
}

export function StarRow({ stars }: { stars: number }) {
  return (
    <span class="lesson-stars" role="img" aria-label={t('stars', { count: stars })} data-stars={stars}>
      {range(MOST_STARS).map((index) => (
        <Picture key={index} name="star" class={index < stars ? 'won' : 'unwon'} />
      ))}
    </span>
  );
}
