import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { chancesOf, type Review } from '../../../engine/turns/review.js';
import { otherSide } from '../../../engine/turns/two-seats.js';
import { language } from '../../platform/words/words.js';
import { LineChart } from '../../shell/charts/LineChart.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import { moveNumberIn } from './move-number.js';
import { gradeOf, percent, t } from './review-words.js';

const [NEAR, FAR] = ['--series-1', '--series-3'];
/** How long after a pointer has lifted or come to rest the chart stays as it was. */
const STEADY_MS = 1200;

interface ChartProps {
  readonly table: ReplayTable;
  /** The side that the chart rises for. */
  readonly seat: Seat;
  readonly review: Review;
}

/** The review as it was when a pointer came to the chart, so that no mark moves away from under it. */
function useSteady(latest: Review) {
  const [held, setHeld] = useState<Review | null>(null);
  const timer = useRef<number>();
  useEffect(() => () => clearTimeout(timer.current), []);
  const hold = ({ buttons, type }: PointerEvent) => {
    setHeld(held ?? latest);
    clearTimeout(timer.current);
    if (buttons === 0 || type === 'pointerleave')
      timer.current = window.setTimeout(() => setHeld(null), STEADY_MS);
  };
  const handlers = { onPointerDown: hold, onPointerMove: hold, onPointerUp: hold, onPointerLeave: hold };
  return { review: held ?? latest, handlers };
}

export function ReviewChart({ table, seat, review: latest }: ChartProps) {
  const { review, handlers } = useSteady(latest);
  const { step, match } = table;
  const { names } = table.state.value;
  const chart = useMemo(() => {
    const points = review.chances.map((chances, x) => ({ x, y: chancesOf(seat, chances) }));
    const marks = review.slips
      .filter(({ turning }) => turning)
      .map((slip) => ({
        ...at(points, slip.ply),
        colour: review.done < 1 ? '--muted' : '--danger',
        label: t('mark', {
          grade: t(`grades.${gradeOf(slip)}`),
          number: moveNumberIn(match, slip.ply + 1),
          name: at(names, slip.by),
        }),
      }));
    return (
      <LineChart
        title={t('chart')}
        series={[{ label: at(names, seat), points, colour: '--text' }]}
        xName={t('timeline')}
        formatX={(x) => String(moveNumberIn(match, x))}
        formatY={percent}
        ticks={[
          { y: 0, label: at(names, otherSide(seat)) },
          { y: 1, label: at(names, seat) },
        ]}
        baseline={{ y: 0.5, above: NEAR, below: FAR }}
        marks={marks}
        cursor={step}
        onPick={(x) => table.goTo(x)}
      />
    );
  }, [review, step, language.value]);
  return (
    <div class="review-chart" {...handlers}>
      {chart}
    </div>
  );
}
