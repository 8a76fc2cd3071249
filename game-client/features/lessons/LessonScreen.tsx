import { computed } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import type { Lesson } from '../../../engine/turns/lessons/lesson.js';
import { LessonRunner } from '../../../engine/turns/lessons/runner.js';
import { seatsOf } from '../../../engine/turns/seats.js';
import type { StageServices } from '../../../scenes/stage/services.js';
import { lessonsPath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { isDark } from '../../platform/session/theme.js';
import { soundOn } from '../../platform/sound/sound.js';
import { say, useSpokenLine } from '../../platform/sound/voice.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { listen } from '../../shell/input/controls.js';
import { boardCursor } from '../../shell/input/navigation.js';
import { useChoices } from '../../shell/play/choices.js';
import { GameBar } from '../../shell/play/GameBar.js';
import { completeChoices } from '../../shell/play/OptionFields.js';
import { Board } from '../../shell/table-screen/Board.js';
import { BoardOverlay } from '../../shell/table-screen/board-overlay.js';
import { frameOf } from '../../shell/table-screen/TableScreen.js';
import { characterFace, seatNames } from '../../shell/table/names.js';
import { MainButton, PictureButton } from './Buttons.js';
import { t, type CourseKit } from './course-kit.js';
import { LessonPlay } from './lesson-play.js';
import { lessonTable } from './lesson-table.js';
import { LessonMarks } from './LessonMarks.js';
import { Goal, Picture, StarRow } from './Pictures.js';
import { useLessonSounds } from './useLessonSounds.js';
import './lesson.css';

const MOODS = { watching: undefined, playing: 'pleased', missed: 'thinking', won: 'won' } as const;

/** Every try begins afresh: a fleet that was kept as ready would deploy itself. */
const NO_DRAFT: StageServices['draft'] = { read: () => null, write: () => undefined };

interface LessonScreenProps {
  readonly courseKit: CourseKit;
  readonly lesson: Lesson;
  readonly options: object;
  /** The address that the big button leads to. */
  readonly next: string;
  readonly onWon: (stars: number) => void;
}

function useLesson({ courseKit, lesson, options: usual, onWon }: LessonScreenProps) {
  const [chosen] = useChoices(`preferences:${courseKit.kit.game.id}`);
  return useMemo(() => {
    const runner = new LessonRunner(courseKit.kit.game, courseKit.course, lesson);
    const play = new LessonPlay(runner, courseKit.look, onWon);
    const board = new BoardOverlay((target) => {
      if (play.attempt.peek().starsLeft.includes(target)) return t('starred');
      return play.rings.includes(target) ? t('ringed') : undefined;
    });
    const { look } = courseKit.kit;
    const createScene = (services: StageServices) =>
      board.follow(look.createScene({ ...services, draft: NO_DRAFT }));
    const kit = { ...courseKit.kit, game: runner.rules, look: { ...look, createScene } };
    const options = lesson.options ?? usual;
    const players = seatsOf(options).map((seat) =>
      seat === runner.learner ? currentUser() : characterFace('beginner'),
    );
    const table = lessonTable(play, options, seatNames(players));
    const preferences = completeChoices(kit.look.preferences ?? [], chosen);
    const frame = computed(() => ({
      ...frameOf(kit, table.state.value, preferences, false),
      waits: false,
      confirms: false,
    }));
    return { kit, board, options, players, play, table, frame };
  }, []);
}

/** OK on the board ends a demonstration, as a tap does, and plays nothing. */
function useSkipByKeys(play: LessonPlay): void {
  useEffect(
    () =>
      listen(
        ({ action, phase }) => phase === 'press' && action === 'confirm' && !!boardCursor() && play.skip(),
        {
          first: true,
        },
      ),
    [play],
  );
}

/** One lesson: its goal, its board, and buttons that need no reading. */
export function LessonScreen(props: LessonScreenProps) {
  const { courseKit, lesson, next } = props;
  const { kit, board, options, players, play, table, frame } = useLesson(props);
  const { game, look } = kit;
  const { isStaged } = board;
  const mode = play.mode.value;
  const line = courseKit.words(`${lesson.id}.line`);
  const hasVoice = useSpokenLine(line);
  useLessonSounds(kit, play, table.state.value);
  useSkipByKeys(play);
  useEffect(() => {
    if (isStaged) play.open();
    return () => play.stop();
  }, [isStaged]);

  const toPath = () => navigate(lessonsPath(game.id));
  return (
    <main class="game-page lesson" data-mode={mode} data-lesson={lesson.id} data-shape={look.shape}>
      <div class="lesson-layout" style={(isDark.value && look.darkSkin) || look.skin}>
        <GameBar
          game={game.id}
          subtitle={courseKit.words(`${lesson.id}.title`)}
          help={look.help(options)}
          inHand={mode === 'won' ? undefined : table.id}
          commands={[{ icon: 'star', label: t('buttons.path'), onClick: toPath }]}
        />
        <section class="lesson-card">
          <Avatar {...characterFace('beginner')} mood={MOODS[mode]} />
          {mode === 'won' ? (
            <StarRow stars={play.stars.value} />
          ) : (
            <Goal {...courseKit.look.pictureOf(lesson.id)} />
          )}
          {hasVoice && (
            <Button
              appearance="icon"
              icon="sound"
              label={t('buttons.say')}
              disabled={!soundOn.value}
              onClick={() => say(line)}
            />
          )}
          <p>{line}</p>
          {(mode === 'won' || mode === 'missed') && <p>{t(`modes.${mode}`)}</p>}
        </section>
        <div class="lesson-board">
          <Board kit={kit} table={table} frame={frame} players={players} onHeld={() => undefined} />
          <LessonMarks play={play} board={board} />
          {mode === 'watching' && isStaged && <div class="lesson-cover" onClick={() => play.skip()} />}
        </div>
        <div class="lesson-buttons">
          <PictureButton name="path" onClick={toPath}>
            <Picture name="path" />
          </PictureButton>
          <MainButton play={play} next={next} />
          <PictureButton name="again" onClick={() => play.tryAgain()}>
            <Icon name="restart" />
          </PictureButton>
        </div>
      </div>
    </main>
  );
}
