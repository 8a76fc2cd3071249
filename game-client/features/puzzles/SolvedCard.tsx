import { useEffect, useState } from 'preact/hooks';
import { findSolve } from '../../../engine/puzzles/progress.js';
import { GENTLE, poolOf } from '../../../engine/puzzles/sets.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { formatSeconds } from '../../platform/words/format.js';
import { topDialog } from '../../shell/input/navigation.js';
import type { ActivePuzzle } from './active-puzzle.js';
import { dailyItem } from './dailies.js';
import { today } from './daily.js';
import { DailyRanking } from './DailyTab.js';
import type { Kit } from './kit.js';
import type { SolveResult } from './progress-store.js';
import { shareButton } from './share-daily.js';
import { Stars } from './Stars.js';

interface SolvedCardProps {
  readonly kit: Kit;
  readonly activePuzzle: ActivePuzzle;
  readonly solveResult: SolveResult;
  /** The main way first. */
  readonly onward: readonly ButtonProps[];
  readonly onClose: () => void;
}

/** Long enough to enjoy the finished sheet before the card covers it. */
const CARD_DELAY_MS = 900;

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

function Card({ kit, activePuzzle, solveResult, onward, onClose }: SolvedCardProps) {
  const { game, t, store } = kit;
  const { kind, verdict, newBest, before, after, delivery } = solveResult;
  const { place, date } = activePuzzle.address;
  const rated = kind === 'repeat' ? undefined : findSolve(store.progress.value, place.id);
  // The answer may have been found on another device, at a cost that this one has not counted.
  const { score, stars } = rated ?? verdict;
  // The answer was rated without a card, so a proof's card shows the two together.
  const change = kind === 'proof' && rated ? rated.after - rated.before : after - before;
  const isToday = date === today.value;
  const pool = poolOf(place);
  const streak = isToday ? dailyItem(game.id, pool).streak : undefined;
  const seconds = rated?.seconds ?? activePuzzle.seconds.value;
  const hints = rated?.hints ?? activePuzzle.hints.value;
  const tries = rated?.tries ?? activePuzzle.saved.value.tries;
  // A child's puzzle is not marked: it has no rating, par or score.
  const isMarked = pool !== GENTLE;
  const figures = {
    time: formatSeconds(seconds),
    ...(game.countsTries ? { tries } : isMarked && { par: formatSeconds(place.set.level.parSeconds) }),
    hints,
    ...(isMarked && { score: `${Math.round(score * 100)}%` }),
  };
  const remarks = [
    newBest && t('card.newBest'),
    kind === 'repeat' && isMarked && t('card.practice'),
    stars === 2 && t('stars.third'),
    streak && t('daily.streak', { count: streak }),
    activePuzzle.saved.value.late && kind !== 'repeat' && t('card.late'),
    delivery === 'unsaved' && t('errors.unsaved'),
    ['waiting', 'refused', 'guest'].includes(delivery) && t(`card.${delivery}`),
  ].filter(Boolean);
  // A repeat's time is that of someone who knew the answer.
  const sharing =
    date && kind !== 'repeat'
      ? [shareButton(kit, pool, date, { seconds, hints, tries, proved: verdict.proved })]
      : [];
  const footer = [...onward, ...sharing].map((way, index) => (
    <Button key={way.label} {...way} appearance={index ? undefined : 'primary'} start={index === 0} />
  ));
  return (
    <Dialog
      title={t(verdict.proved ? 'card.proved' : 'card.solved')}
      onClose={onClose}
      footer={footer}
      class="solved-card"
    >
      <div class="solved-head" role="status" data-delivery={delivery}>
        {game.hasProofs ? (
          <Stars kit={kit} stars={stars} />
        ) : (
          <span class="solved-mark">
            <Icon name="check" />
          </span>
        )}
        {isMarked ? (
          <p>
            <small>{t('columns.rating')}</small> <b>{after}</b>{' '}
            {kind !== 'repeat' && <span data-up={change >= 0}>{signed(change)}</span>}
          </p>
        ) : (
          <b class="solved-praise">{t('gentle.praise')}</b>
        )}
      </div>
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{t(`columns.${name}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {remarks.length > 0 && <p class="solved-remarks">{remarks.join('\n')}</p>}
      {isToday && delivery === 'stored' && <DailyRanking kit={kit} pool={pool} />}
    </Dialog>
  );
}

/** Opens a moment after the puzzle is finished, unless another dialog has. */
export function SolvedCard({ onward, ...shown }: Omit<SolvedCardProps, 'solveResult' | 'onClose'>) {
  const solveResult = shown.activePuzzle.solveResult.value;
  const [opened, setOpened] = useState<typeof solveResult>(null);
  useEffect(() => {
    if (!solveResult || shown.activePuzzle.frame.peek().phase !== 'done') return undefined;
    const timer = setTimeout(() => !topDialog() && setOpened(solveResult), CARD_DELAY_MS);
    return () => clearTimeout(timer);
  }, [solveResult]);
  if (!solveResult || opened !== solveResult) return null;
  const close = () => setOpened(null);
  const closing = onward.map((way) => ({
    ...way,
    onClick() {
      close();
      way.onClick?.();
    },
  }));
  return <Card {...shown} solveResult={solveResult.value} onward={closing} onClose={close} />;
}
