import { useRef, useState } from 'preact/hooks';
import { language } from '../../platform/words/words.js';
import './chart.css';
import { nearest, rangeOf, roundTicks, shareOf, type Point, type Range } from './scale.js';
import { usePainter } from './usePainter.js';

export interface Series {
  readonly label: string;
  /** In order of `x`. */
  readonly points: readonly Point[];
  /** A CSS colour, or the name of a token such as `--accent`. */
  readonly colour?: string;
}

export interface Mark extends Point {
  readonly label: string;
  readonly colour?: string;
}

export interface LineChartProps {
  /** The caption of the table that screen readers get. */
  readonly title: string;
  readonly series: readonly Series[];
  /** The heading of that table's first column. */
  readonly xName: string;
  readonly formatX: (x: number) => string;
  readonly formatY?: (y: number) => string;
  /** The labelled heights, of which the outermost bound the chart. By default, round numbers that fit. */
  readonly ticks?: readonly { readonly y: number; readonly label: string }[];
  /** Shades the space between the line and this height, in one colour above it and another below. */
  readonly baseline?: { readonly y: number; readonly above: string; readonly below: string };
  /** Points that stand out. Each is a button, so arrows and a gamepad reach it. */
  readonly marks?: readonly Mark[];
  /** The `x` that is pointed out. */
  readonly cursor?: number;
  readonly onPick?: (x: number) => void;
}

const SERIES_COLOURS = 8;

const seriesColour = (index: number): string => `--series-${index % SERIES_COLOURS}`;
const css = (colour: string): string => (colour.startsWith('--') ? `var(${colour})` : colour);
const percent = (share: number): string => `${share * 100}%`;
const plainNumber = (y: number): string => y.toLocaleString(language.value);

/** Lines drawn by Pixi, which is fetched when the first chart shows, and the same figures as a table. */
export function LineChart(props: LineChartProps) {
  const { title, series, xName, formatX, formatY = plainNumber, baseline, marks = [], onPick } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hovered, setHovered] = useState<number>();
  const cursor = hovered ?? props.cursor;

  const all = series.flatMap(({ points }) => points);
  const xs = [...new Set(all.map(({ x }) => x))].sort((a, b) => a - b);
  const ticks =
    props.ticks ?? roundTicks(rangeOf(all.map(({ y }) => y))).map((y) => ({ y, label: formatY(y) }));
  const [across, up]: [Range, Range] = [rangeOf(xs), rangeOf(ticks.map(({ y }) => y))];
  const place = ({ x, y }: Point): Point => ({ x: shareOf(across, x), y: shareOf(up, y) });
  const lines = series.map((each, index) => ({
    ...each,
    colour: each.colour ?? seriesColour(index),
    byX: new Map(each.points.map(({ x, y }) => [x, formatY(y)])),
  }));

  usePainter(canvas, {
    rules: ticks.map(({ y }) => shareOf(up, y)),
    lines: lines.map(({ colour, points }) => ({ colour, points: points.map(place) })),
    baseline: baseline && { ...baseline, y: shareOf(up, baseline.y) },
    cursor: cursor === undefined ? undefined : shareOf(across, cursor),
  });

  function under({ clientX, currentTarget }: MouseEvent & { currentTarget: HTMLElement }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    return nearest(xs, across[0] + ((clientX - left) / width) * (across[1] - across[0]));
  }

  return (
    <figure class="chart">
      <div class="chart-frame" dir="ltr">
        <div class="chart-heights" aria-hidden="true">
          {ticks.map(({ y, label }) => (
            <bdi key={y} style={{ top: percent(1 - shareOf(up, y)) }}>
              {label}
            </bdi>
          ))}
        </div>
        <div
          class={onPick ? 'chart-plot pickable' : 'chart-plot'}
          onPointerDown={(event) => setHovered(under(event))}
          onPointerMove={(event) => setHovered(under(event))}
          onPointerLeave={({ pointerType }) => (onPick || pointerType === 'mouse') && setHovered(undefined)}
          onClick={(event) => {
            const x = under(event);
            if (x !== undefined) onPick?.(x);
          }}
        >
          <canvas ref={canvas} aria-hidden="true" />
          {marks.map((mark) => (
            <button
              key={mark.x}
              type="button"
              class="chart-mark"
              aria-label={mark.label}
              title={mark.label}
              style={{
                left: percent(place(mark).x),
                top: percent(1 - place(mark).y),
                '--ink': css(mark.colour ?? '--danger'),
              }}
              onClick={(event) => {
                event.stopPropagation();
                onPick?.(mark.x);
              }}
            />
          ))}
        </div>
        <div class="chart-span" aria-hidden="true">
          <span>{xs.length > 1 && formatX(across[0])}</span>
          <b>{cursor === undefined ? xs.length === 1 && formatX(across[0]) : formatX(cursor)}</b>
          <span>{xs.length > 1 && formatX(across[1])}</span>
        </div>
      </div>
      {!baseline && (
        <ul class="chart-legend" aria-hidden="true">
          {lines.map(({ label, colour, points }, index) => {
            const latest = points.findLast(({ x }) => x <= (cursor ?? Infinity));
            return (
              <li key={index} style={{ '--ink': css(colour) }}>
                <bdi>{label}</bdi> <b>{latest ? formatY(latest.y) : '–'}</b>
              </li>
            );
          })}
        </ul>
      )}
      <div class="visually-hidden">
        <table>
          <caption>{title}</caption>
          <thead>
            <tr>
              {[xName, ...lines.map(({ label }) => label)].map((name, index) => (
                <th key={index} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {xs.map((x) => (
              <tr key={x}>
                <th scope="row">{formatX(x)}</th>
                {lines.map(({ byX }, index) => (
                  <td key={index}>{byX.get(x)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
