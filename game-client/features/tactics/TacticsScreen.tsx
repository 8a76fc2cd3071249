import { useEffect, useMemo } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { at, range } from '../../../engine/core/lists.js';
import { findSolve } from '../../../engine/puzzles/progress.js';
import { mistakesPath } from '../../platform/routes.js';
import { isGuest } from '../../platform/session/session.js';
import { discardSave } from '../../platform/sync/save-file.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { notifyError } from '../../platform/ui/notify.js';
import type { ActivePuzzle } from '../puzzles/active-puzzle.js';
import { waysFromDaily } from '../puzzles/onward.js';
import { PuzzleNav } from '../puzzles/PuzzleNav.js';
import { signed, SolvedCard } from '../puzzles/SolvedCard.js';
import { useActivePuzzle } from '../puzzles/useActivePuzzle.js';
import { useBrowser } from '../puzzles/useBrowser.js';
import { workUnderWay } from '../puzzles/work-store.js';
import { BoardPuzzleScreen, type Advice } from './BoardPuzzleScreen.js';
import { nextIn, seriesName, type TacticsKit } from './kit.js';
import { tacticOf, tacticTask } from './tactic-task.js';
import { RulesChoice, TrainTab } from './TrainTab.js';

const RECENT = 5;
const THEMES_TOLD = 3;

/** How it went, and only now what it was about, since a theme gives the answer away. */
function outcomeOf({ t }: TacticsKit, activePuzzle: ActivePuzzle): Advice | undefined {
  if (activePuzzle.frame.value.phase !== 'done') return undefined;
  const { hints, tries } = activePuzzle.saved.peek();
  const result = activePuzzle.solveResult.value?.value;
  const change = result?.kind === 'first' ? signed(result.after - result.before) : '';
  const themes = tacticOf(activePuzzle).themes.slice(0, THEMES_TOLD);
  const names = themes.map((theme) => t(`themes.${theme}.name`)).join(' · ');
  return {
    tone: 'good',
    title: t(hints + tries === 0 ? 'solvedRated' : 'solvedHelped', { change }),
    text: themes.length === 1 ? `${names}: ${t(`themes.${themes[0]}.about`)}` : names || t('noTheme'),
  };
}

function RatingCard({ kit: { t, store } }: { kit: TacticsKit }) {
  const { rating, solves } = store.progress.value;
  return (
    <section class="tactics-card tactics-rating">
      <p>
        <small>{t('columns.rating')}</small> <b>{rating}</b>
      </p>
      <ol aria-label={t('recent')}>
        {solves.slice(-RECENT).map(({ id, before, after, score }) => (
          <li key={id} data-up={score === 1}>
            <bdi dir="ltr">{signed(after - before)}</bdi>
          </li>
        ))}
        {range(Math.max(0, RECENT - solves.length)).map((slot) => (
          <li key={slot} aria-hidden />
        ))}
      </ol>
    </section>
  );
}

export function TacticsScreen({ kit, first }: { kit: TacticsKit; first: ActivePuzzle }) {
  const { game, board, t, store, mistakes } = kit;
  const { activePuzzle, go } = useActivePuzzle(kit, first);
  const browser = useBrowser(kit, activePuzzle, go);
  const task = useMemo(() => tacticTask(game, activePuzzle), [activePuzzle]);
  useEffect(() => mistakes.host.watch(), [mistakes]);
  const { address } = activePuzzle;
  const { place, date, series } = address;
  const outcome = outcomeOf(kit, activePuzzle);

  const goOn = (chosen?: string, inHand?: typeof place) =>
    nextIn(kit, chosen, inHand).then((next) => {
      // Skipped puzzles would soon fill the shelf. What they have cost stays on the device.
      if (!date) workUnderWay(game.id, place.id).forEach(discardSave);
      browser.go(next);
    }, notifyError);
  const next: ButtonProps = {
    icon: 'forward',
    label: t(outcome ? 'nextPuzzle' : 'skip'),
    onClick: () => void goOn(series, place),
  };
  const fromDaily = date ? waysFromDaily(kit, address, browser) : [];
  const again: ButtonProps = {
    icon: 'restart',
    label: t('playAgain'),
    onClick: () => activePuzzle.playAgain(),
  };
  const waiting = mistakes.list.value.open.length;
  const mine: ButtonProps[] = isGuest()
    ? []
    : [
        {
          icon: 'book',
          label: waiting > 0 ? t('mine.counted', { count: waiting }) : t('mine.title'),
          onClick: () => navigate(mistakesPath(board.game.id)),
        },
      ];
  const bar = {
    game: game.id,
    subtitle: t('rating', { rating: store.progress.value.rating }),
    help: kit.help,
    commands: [...(outcome ? [again] : []), browser.levels, ...mine, ...browser.boards, browser.shelf],
  };
  const aside = (
    <>
      <RatingCard kit={kit} />
      <RulesChoice kit={kit} />
      {[...mine, ...browser.boards].map((button) => (
        <Button key={button.icon} {...button} />
      ))}
    </>
  );
  const nav = (
    <PuzzleNav
      kit={kit}
      activePuzzle={activePuzzle}
      go={browser.go}
      browse={browser.browse}
      series={seriesName(kit, series)}
    />
  );
  return (
    <BoardPuzzleScreen
      {...{ task, bar, nav, aside, outcome }}
      kit={board}
      prompt={t(findSolve(store.progress.value, place.id) ? 'practice' : 'prompt')}
      actions={[browser.levels]}
      onward={!date ? next : outcome && { ...at(fromDaily, 0), label: t('nextPuzzle') }}
    >
      {browser.dialogs(
        <TrainTab kit={kit} series={date ? null : series} onChoose={(chosen) => void goOn(chosen)} />,
      )}
      {date && <SolvedCard kit={kit} activePuzzle={activePuzzle} onward={fromDaily} />}
    </BoardPuzzleScreen>
  );
}
