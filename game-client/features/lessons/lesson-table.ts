import { computed } from '@preact/signals';
import { SequenceError } from '../../../engine/turns/match.js';
import { NO_OFFER_STATES, type Table, type TableState } from '../../shell/table/table.js';
import type { LessonPlay } from './lesson-play.js';

const notAGame = () => Promise.reject(new SequenceError('not-playing', 'A lesson has no offers.'));

/** A lesson, as a board sees it. */
export function lessonTable(play: LessonPlay, options: object, names: readonly string[]): Table {
  const { runner } = play;
  const seats = [runner.learner];
  const state = computed((): TableState => {
    const attempt = play.attempt.value;
    return {
      phase: 'playing',
      options,
      view: runner.viewOf(attempt),
      feed: attempt.feed,
      moves: [],
      seats,
      mover: runner.stageOf(attempt) === 'learner' ? runner.learner : null,
      names,
      computers: [],
      left: [],
      clock: null,
      offers: NO_OFFER_STATES,
      messages: [],
      delay: null,
      suggestion: play.shownMove.value,
    };
  });
  return {
    id: `lesson-${runner.lesson.id}`,
    game: runner.rules,
    state,
    asksConsent: false,
    play: (move) => new Promise((resolve) => resolve(play.play(move))),
    hold: (isHeld) => play.hold(isHeld),
    resign: notAGame,
    negotiate: notAGame,
  };
}
