import { useEffect, useState } from 'preact/hooks';
import { storeMatch } from '../../engine/turns/referee.js';
import type { ReplayTable } from '../table/replay-table.js';
import type { Report, Request } from './review.worker.js';

const NOT_BEGUN: Report = { share: 0 };

/** Reviews the table's game in a worker for as long as it is `wanted`. A finished review is kept. */
export function useReview(table: ReplayTable, wanted: boolean): Report {
  const [report, setReport] = useState(NOT_BEGUN);
  const review = 'review' in report ? report.review : null;
  useEffect(() => {
    table.review.value = wanted ? review : null;
    if (!wanted || review) return undefined;
    const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Report>) => setReport(data);
    worker.onerror = () => setReport({ error: 'The worker failed.' });
    worker.postMessage({ game: table.game.id, stored: storeMatch(table.match) } satisfies Request);
    return () => {
      worker.terminate();
      setReport((last) => ('review' in last ? last : NOT_BEGUN));
    };
  }, [table, wanted, review]);
  return report;
}
