import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { at, sum } from '../../../engine/core/lists.js';
import { MOST_STARS, type Lesson } from '../../../engine/turns/lessons/lesson.js';
import { learningGamePath, lessonsPath } from '../../platform/routes.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Icon } from '../../platform/ui/Icon.js';
import { GameBar } from '../../shell/play/GameBar.js';
import { characterFace } from '../../shell/table/names.js';
import { t, type CourseKit } from './course-kit.js';
import { Picture, StarRow } from './Pictures.js';
import type { BestStars } from './progress.js';
import { lineThrough, ROW, stopsOf } from './route.js';
import './path.css';

const COLUMN_REM = 8.5;
const [FEWEST_COLUMNS, MOST_COLUMNS] = [3, 7];
/** Neighbours get hues that are far apart. */
const HUE_STRIDE = 67;

function columnsThatFit(): number {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.min(MOST_COLUMNS, Math.max(FEWEST_COLUMNS, Math.floor(innerWidth / rem / COLUMN_REM)));
}

function useColumns(): number {
  const [columns, setColumns] = useState(columnsThatFit);
  useEffect(() => {
    const measure = () => setColumns(columnsThatFit());
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  }, []);
  return columns;
}

interface PathScreenProps {
  readonly courseKit: CourseKit;
  readonly lessons: readonly Lesson[];
  readonly options: object;
  readonly best: BestStars;
  /** The choices that change the lessons. */
  readonly children: ComponentChildren;
}

/** A game's lessons as planets along a route, which ends in a real game. None is locked. */
export function PathScreen({
  courseKit: { kit, look, words },
  lessons,
  options,
  best,
  children,
}: PathScreenProps) {
  const game = kit.game.id;
  const stars = lessons.map(({ id }) => best[id] ?? 0);
  const current = [...stars, 0].indexOf(0);
  const columns = Math.min(useColumns(), lessons.length + 1);
  const stops = stopsOf(lessons.length + 1, columns);
  const height = Math.ceil(stops.length / columns) * ROW;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const link = list.current?.querySelector<HTMLElement>('[aria-current]');
    link?.scrollIntoView({ block: 'center' });
    link?.focus({ preventScroll: true });
  }, [current]);

  const stop = (index: number, href: string, title: string, picture: ComponentChildren) => {
    const { x, y } = at(stops, index);
    const isCurrent = index === current;
    return (
      <li key={href} style={{ '--x': x / columns, '--y': y / height, '--hue': 20 + index * HUE_STRIDE }}>
        <Link
          href={href}
          aria-current={isCurrent ? 'step' : undefined}
          data-start={isCurrent ? '' : undefined}
        >
          <span class="planet" data-kind={index % 3}>
            {picture}
            {isCurrent && <Picture name="rocket" class="planet-rocket" />}
            {isCurrent && <Picture name="hand" class="planet-hand" />}
          </span>
          {index < lessons.length && <StarRow stars={at(stars, index)} />}
          <span class="planet-name">{title}</span>
        </Link>
      </li>
    );
  };
  const total = { won: sum(stars), all: lessons.length * MOST_STARS };
  return (
    <main class="game-page path-page">
      <GameBar game={game} subtitle={t('common:lessons.title')} help={kit.look.help(options)} />
      <div class="path-head">
        <p class="path-total" role="img" aria-label={t('total', total)}>
          <Picture name="star" />
          <b>{total.won}</b>
          <span style={{ '--filled': total.won / total.all }} />
        </p>
        {children}
      </div>
      <div class="path-scroll">
        <div class="path-map" style={{ '--columns': columns, aspectRatio: `${columns} / ${height}` }}>
          <svg viewBox={`0 0 ${columns} ${height}`} aria-hidden="true">
            <path d={lineThrough(stops)} />
            <path class="flown" d={lineThrough(stops.slice(0, current + 1))} />
          </svg>
          <ul ref={list}>
            {lessons.map(({ id }, index) => {
              const { actor, sign } = look.pictureOf(id);
              return stop(
                index,
                lessonsPath(game, id),
                words(`${id}.title`),
                <>
                  <img class="planet-actor" src={actor} alt="" />
                  <Picture name={sign} class="planet-sign" />
                </>,
              );
            })}
            {stop(
              lessons.length,
              learningGamePath(game),
              t('realGame'),
              <>
                <Avatar {...characterFace('beginner')} mood="pleased" />
                <span class="planet-sign planet-play">
                  <Icon name="play" />
                </span>
              </>,
            )}
          </ul>
        </div>
      </div>
    </main>
  );
}
