import { useAnswer } from '../../platform/sync/query.js';
import { Unread } from '../../platform/ui/Notice.js';
import { language } from '../../platform/words/words.js';
import { LineChart } from '../../shell/charts/LineChart.js';
import { useNaming } from './names.js';
import { Panel, t } from './Panel.js';

const WHEN = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;

/** Results lie at even steps, since a family plays in bursts that a time scale would squash together. */
export function TrendPanel({ game, variant, title }: { game: string; variant?: string; title: string }) {
  const trend = useAnswer('GET /stats/:game/trend', { game });
  const nameOf = useNaming();
  const { value } = trend;
  const lines = value?.lines.filter((line) => line.variant === variant) ?? [];
  const times = [...new Set(lines.flatMap(({ points }) => points.map(({ at }) => at)))].sort();
  const series = lines.map(({ id, name, points }) => ({
    label: nameOf({ id, name }),
    points: points.map(({ at, value: y }) => ({ x: times.indexOf(at), y })),
  }));
  const when = new Intl.DateTimeFormat(language.value, WHEN);
  if (lines.length === 0 && trend.status !== 'failed') return null;
  return (
    <Panel name="trend" icon="clock" title={title}>
      {!value && <Unread of={trend} />}
      {lines.length > 0 && (
        <LineChart
          title={title}
          series={series}
          xName={t('trend.when')}
          formatX={(x) => when.format(new Date(times[x] ?? 0))}
          formatY={String}
        />
      )}
    </Panel>
  );
}
