import { useEffect } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import { moverOf, type Seat } from '../../../engine/turns/contract.js';
import { chancesOf, type Review, type Slip } from '../../../engine/turns/review.js';
import { playStep } from '../../../engine/turns/step.js';
import { otherSide } from '../../../engine/turns/two-seats.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Warning } from '../../platform/ui/Form.js';
import { announce } from '../../platform/ui/notify.js';
import { language, wordsIn } from '../../platform/words/words.js';
import { LineChart } from '../../shell/charts/LineChart.js';
import { commsLines } from '../../shell/table-screen/comms-lines.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import { moveNumberIn } from './move-number.js';
import type { Progress } from './review.worker.js';

const t = wordsIn('history');
const BLUNDER_LOSS = 0.25;
const [NEAR, FAR] = ['--series-1', '--series-3'];

interface Subject {
  readonly kit: Kit;
  readonly table: ReplayTable;
  /** The side that the chart rises for. */
  readonly seat: Seat;
}

const percent = (share: number): string => share.toLocaleString(language.value, { style: 'percent' });

const gradeOf = ({ loss, turning }: Slip): string =>
  t(`grades.${loss >= BLUNDER_LOSS ? 'blunder' : turning ? 'mistake' : 'slip'}`);

/** A move from the position on the board, in the game's own words. */
function tellMove({ kit, table }: Subject, move: object): string {
  const { game, position } = table;
  const state = table.state.value;
  const played = { seat: moverOf(position), move, seed: table.match.seed, ply: table.step };
  const { state: view, event } = playStep(game, position, played);
  const feed = [...state.feed, event];
  return commsLines(kit, { ...state, view, feed }, state.feed.length)[0]?.text ?? '';
}

function Verdict({ review, ...subject }: Subject & { review: Review }) {
  const { step, state, match } = subject.table;
  const { names } = state.value;
  const slip = review.slips.find(({ ply }) => ply === step);
  const chances = at(review.chances, step);
  const leader = chances > 0.5 ? 0 : 1;
  const lead = chancesOf(leader, chances);
  const assessment =
    lead < 0.55 ? t('level') : t('ahead', { name: at(names, leader), chances: percent(lead) });
  const turns = review.slips.filter(({ turning }) => turning).length;
  return (
    <p class="verdict" aria-live="polite">
      {slip ? (
        <>
          <b>
            {t('nextMove', { grade: gradeOf(slip), move: tellMove(subject, at(match.plies, step).move) })}
          </b>
          <span class="better">{t('better', { move: tellMove(subject, slip.better) })}</span>
        </>
      ) : (
        <>
          <b>{assessment}</b>
          <span>{turns > 0 ? t('turningPoints', { count: turns }) : t('noTurningPoints')}</span>
        </>
      )}
    </p>
  );
}

function Findings({
  review,
  waysOn,
  ...subject
}: Subject & { review: Review; waysOn: readonly ButtonProps[] }) {
  const { table, seat } = subject;
  const { names } = table.state.value;
  const points = review.chances.map((chances, x) => ({ x, y: chancesOf(seat, chances) }));
  const turns = review.slips.filter(({ turning }) => turning);
  const next = turns.find(({ ply }) => ply > table.step) ?? turns[0];
  useEffect(() => announce(t('reviewed')), []);
  return (
    <>
      <LineChart
        title={t('chart')}
        series={[{ label: at(names, seat), points, colour: '--text' }]}
        xName={t('timeline')}
        formatX={(step) => String(moveNumberIn(table.match, step))}
        formatY={percent}
        ticks={[
          { y: 0, label: at(names, otherSide(seat)) },
          { y: 1, label: at(names, seat) },
        ]}
        baseline={{ y: 0.5, above: NEAR, below: FAR }}
        marks={turns.map((slip) => ({
          ...at(points, slip.ply),
          label: t('mark', {
            grade: gradeOf(slip),
            number: moveNumberIn(table.match, slip.ply + 1),
            name: at(names, slip.by),
          }),
        }))}
        cursor={table.step}
        onPick={(step) => table.goTo(step)}
      />
      <Verdict review={review} {...subject} />
      <div class="review-actions">
        <Button
          icon="warning"
          label={t('nextTurn')}
          disabled={!next}
          onClick={() => next && table.goTo(next.ply)}
        />
        {waysOn.map((button) => (
          <Button key={button.icon} {...button} />
        ))}
      </div>
    </>
  );
}

export function ReviewPanel({
  progress,
  ...props
}: Subject & { progress: Progress | 'failed'; waysOn: readonly ButtonProps[] }) {
  return (
    <section class="review" aria-label={t('review')}>
      {progress === 'failed' && <Warning text={t('failed')} />}
      {typeof progress === 'number' && (
        <label class="review-progress">
          {t('reviewing', { done: percent(progress) })}
          <progress value={progress} />
        </label>
      )}
      {typeof progress === 'object' && <Findings review={progress} {...props} />}
    </section>
  );
}
