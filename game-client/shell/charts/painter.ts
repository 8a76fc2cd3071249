// The pages' policy forbids eval, and this makes Pixi do without it.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, Container, Graphics } from 'pixi.js';
import { withCrossings, type Point } from './scale.js';

/** Every position is a share of the plot: 0 is left or bottom, 1 is right or top. */
export interface Picture {
  readonly rules: readonly number[];
  readonly lines: readonly { readonly colour: string; readonly points: readonly Point[] }[];
  readonly baseline?: { readonly y: number; readonly above: string; readonly below: string };
  readonly cursor?: number;
}

export interface Painter {
  paint(picture: Picture): void;
  destroy(): void;
}

/** Past this many, dots would merge into the line. */
const MOST_DOTS = 32;

/** A chart is drawn once for each change, so it takes no WebGL context from the game beside it. */
export async function createPainter(canvas: HTMLCanvasElement, plot: HTMLElement): Promise<Painter> {
  const renderer = new CanvasRenderer();
  await renderer.init({ canvas, backgroundAlpha: 0, antialias: true, skipExtensionImports: true });
  const stage = new Container();
  const pen = stage.addChild(new Graphics());

  function paint({ rules, lines, baseline, cursor }: Picture): void {
    const { clientWidth: width, clientHeight: height } = plot;
    if (width === 0 || height === 0) return;
    const style = getComputedStyle(plot);
    const ink = (colour: string) =>
      colour.startsWith('--') ? style.getPropertyValue(colour).trim() : colour;
    const unit = parseFloat(style.fontSize) / 16;
    // The canvas overhangs the plot, so that a dot on the edge is whole.
    const margin = (canvas.clientWidth - width) / 2;
    const at = ({ x, y }: Point) => ({ x: margin + x * width, y: margin + (1 - y) * height });
    const trace = (points: readonly Point[]) => pen.poly(points.map(at), false);
    const rule = (y: number) => trace([0, 1].map((x) => ({ x, y })));
    const shade = (points: readonly Point[], floor: number) => {
      const feet = [...points.slice(-1), ...points.slice(0, 1)].map(({ x }) => ({ x, y: floor }));
      return pen.poly([...points, ...feet].map(at));
    };

    pen.clear();
    for (const y of rules) rule(y).stroke({ color: ink('--line'), width: unit });
    for (const { colour, points } of lines.filter((line) => line.points.length > 1)) {
      if (baseline) {
        const crossing = withCrossings(points, baseline.y);
        for (const [keep, side] of [
          [Math.max, baseline.above],
          [Math.min, baseline.below],
        ] as const) {
          const half = crossing.map(({ x, y }) => ({ x, y: keep(y, baseline.y) }));
          shade(half, baseline.y).fill({ color: ink(side), alpha: 0.55 });
        }
      } else if (lines.length === 1) shade(points, 0).fill({ color: ink(colour), alpha: 0.12 });
      trace(points).stroke({ color: ink(colour), width: 2.5 * unit, join: 'round', cap: 'round' });
    }
    if (baseline) rule(baseline.y).stroke({ color: ink('--muted'), width: unit });
    if (cursor !== undefined) {
      trace([0, 1].map((y) => ({ x: cursor, y }))).stroke({ color: ink('--muted'), width: 1.5 * unit });
    }
    for (const { colour, points } of lines) {
      const dotted = (point: Point, index: number) =>
        point.x === cursor || (!baseline && (points.length <= MOST_DOTS || index === points.length - 1));
      for (const point of points.filter(dotted)) {
        const { x, y } = at(point);
        pen
          .circle(x, y, (point.x === cursor ? 5.5 : 4) * unit)
          .fill(ink(colour))
          .stroke({ color: ink('--surface'), width: 1.5 * unit });
      }
    }
    renderer.resize(width + 2 * margin, height + 2 * margin, devicePixelRatio);
    renderer.render(stage);
  }

  return {
    paint,
    destroy() {
      stage.destroy({ children: true });
      renderer.destroy();
    },
  };
}
