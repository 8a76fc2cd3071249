import { useEffect, useState } from 'preact/hooks';
import { storeMatch } from '../../../engine/turns/replay.js';
import { GIVE_UP_MS } from '../../platform/sync/worker.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import type { Report, Request } from './review.worker.js';

const NOT_BEGUN: Report = { share: 0 };

/** Reviews the table's game in a worker for as long as it is `wanted`. A finished review is kept. */
export function useReview(table: ReplayTable, wanted: boolean, isBrought: boolean): Report {
  const [report, setReport] = useState(NOT_BEGUN);
  const review = 'review' in report ? report.review : null;
  useEffect(() => {
    table.review.value = wanted ? review : null;
    if (!wanted || review) return undefined;
    const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
    const fail = () => setReport({ error: 'The worker failed.' });
    let watchdog = setTimeout(fail, GIVE_UP_MS);
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(fail, GIVE_UP_MS);
      setReport(data);
    };
    worker.onerror = fail;
    worker.postMessage({ game: table.game.id, stored: storeMatch(table.match), isBrought } satisfies Request);
    return () => {
      clearTimeout(watchdog);
      worker.terminate();
      setReport((last) => ('review' in last ? last : NOT_BEGUN));
    };
  }, [table, wanted, review]);
  return report;
}
