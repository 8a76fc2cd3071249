import { useEffect, useMemo } from 'preact/hooks';
import { courseOptions, fieldsOf } from '../../../engine/turns/lessons/variants.js';
import { findGame } from '../../../scenes/registry.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { lessonsPath } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, NotFound, Spinner } from '../../platform/ui/Notice.js';
import { formChoicesName, useChoices } from '../../shell/play/choices.js';
import { OptionFields } from '../../shell/play/OptionFields.js';
import { loadCourseKit, type CourseKit } from './course-kit.js';
import { LessonScreen } from './LessonScreen.js';
import { PathScreen } from './PathScreen.js';
import { keepStars, progressIn } from './progress.js';
import './pictures.css';

function Course({ courseKit, lessonId }: { courseKit: CourseKit; lessonId: string | undefined }) {
  const { kit, course } = courseKit;
  const game = kit.game.id;
  const progress = useMemo(() => progressIn(game), [game]);
  useEffect(() => progress.host.watch(), [progress]);
  const [choices, choose] = useChoices(formChoicesName(game));
  const options = useMemo(() => courseOptions(kit.game, course, choices), [choices]);
  const lessons = useMemo(() => course.lessonsFor(options), [options]);

  const index = lessons.findIndex(({ id }) => id === lessonId);
  const lesson = lessons[index];
  if (!lesson) {
    return (
      <PathScreen courseKit={courseKit} lessons={lessons} options={options} best={progress.current.value}>
        <OptionFields
          fields={fieldsOf(kit.game, course)}
          section="options"
          choices={choices}
          onChoose={choose}
          t={kit.t}
        />
      </PathScreen>
    );
  }
  return (
    <LessonScreen
      key={lesson.id}
      courseKit={courseKit}
      lesson={lesson}
      options={options}
      next={lessonsPath(game, lessons[index + 1]?.id)}
      onWon={(stars) => keepStars(progress, game, lesson.id, stars)}
    />
  );
}

/** One of a game's lessons, or else the path through them all. */
export function LessonsPage({ game, lesson }: { game: string; lesson: string | undefined }) {
  const loaded = useLoaded(async () => {
    const entry = findGame(game);
    if (entry?.kind !== 'turns' || !entry.course) return null;
    return loadCourseKit(entry, entry.course).catch(reloadIfStale);
  }, [game]);
  if (loaded.status === 'loading') return <Spinner />;
  if (loaded.status === 'failed') return <Failure error={loaded.error} retry={() => location.reload()} />;
  return loaded.value ? <Course courseKit={loaded.value} lessonId={lesson} /> : <NotFound />;
}
