import { turnOf } from '../../engine/turns/contract.js';
import { SQUARES } from '../../engine/turns/starbattle/fleet.js';
import type { StarBattleEvent } from '../../engine/turns/starbattle/index.js';
import { markAt, MARKS } from '../../engine/turns/starbattle/sector.js';
import type { Sector, Square } from '../../engine/turns/starbattle/types.js';
import { crossingId, crossingOf } from '../grid/names.js';
import { centreOf } from '../stage/geometry.js';
import type { Control } from '../stage/services.js';
import type { Sheet } from '../stage/stage-scene.js';
import { FINGER, type Means, type Target } from '../stage/targets.js';
import { paintBeacon, suggestedLabel } from '../turns/suggestion.js';
import { paintChart, type Chart } from './chart.js';
import type { Desk, Image } from './desk.js';
import { battleLayout, rectOfSquare, type BattleLayout, type Grid } from './layout.js';
import { paintSector } from './marks.js';
import { INK, TINTS } from './palette.js';
import { paintChip, paintHeader, type Chip } from './panels.js';
import { Guides, reticleFor, showShot } from './sight.js';
import { chipOf, headerOf, seatOn, chartInPlay } from './headers.js';
import { describeSquare, squareName } from './words.js';

const CHARTS: readonly Chart[] = ['near', 'far'];
/** How long a lone board stays on a miss before it follows the turn. */
const LINGER_MS = 700;

const tabId = (chart: Chart): string => `sector-${chart}`;

interface Display {
  readonly layout: BattleLayout;
  readonly charts: Sheet;
  readonly marks: Sheet;
  readonly guides: Guides;
  readonly reticle: Image;
}

/** The two sectors, side by side or one at a time under the battle strip. */
export class Battle {
  private display: Display | undefined;
  /** The sector on a screen that has room for one. */
  private shown: Chart;
  private inPlay: Chart;
  private following: number | undefined;
  private pointed: Square | null = null;
  /** Where a finger has aimed. */
  private aimed: Square | null = null;
  private suggestion: object | undefined;

  constructor(private readonly desk: Desk) {
    this.shown = this.inPlay = chartInPlay(desk.frame());
  }

  layOut(): void {
    const { desk } = this;
    const layout = battleLayout(desk.screen());
    const [, far] = layout.grids;
    const charts = desk.sheet();
    const guides = new Guides(desk, far);
    this.display = { layout, charts, guides, marks: desk.sheet(), reticle: reticleFor(desk, far) };
    this.show(this.shown);
  }

  advance(event?: StarBattleEvent): void {
    const frame = this.desk.frame();
    const inPlay = chartInPlay(frame);
    if (this.aimed && !this.canFire(this.aimed)) this.aimed = null;
    const isNew = frame.suggestion !== this.suggestion;
    this.suggestion = frame.suggestion;
    if (isNew && this.suggestedOn(inPlay)) return this.show((this.inPlay = inPlay));
    const struck = event?.by === seatOn(frame, 'near') ? 'far' : 'near';
    // A shot that comes before the board has followed the turn would go unseen.
    if (event?.kind === 'fire' && this.following !== undefined) this.show(struck);
    if (inPlay !== this.inPlay) {
      this.inPlay = inPlay;
      if (event?.kind === 'fire') this.following = window.setTimeout(() => this.show(inPlay), LINGER_MS);
      else return this.show(inPlay);
    }
    this.refresh();
    if (event?.kind !== 'fire' || !this.display) return;
    if (this.visible.includes(struck))
      showShot(this.desk, this.gridOf(this.display, struck), event, event.result);
    if (event.result !== 'miss')
      this.desk.services.rumble(event.result === 'hit' ? 90 : 220, struck === 'near' ? 0.9 : 0.45);
  }

  /** Its display has been wiped. */
  close(): void {
    clearTimeout(this.following);
    this.display = undefined;
  }

  targets(): Target[] {
    const { display } = this;
    if (!display) return [];
    const { t } = this.desk.services;
    const frame = this.desk.frame();
    const { headers, chip, showsBoth } = display.layout;
    const targets = CHARTS.flatMap((chart, index): Target[] => {
      const { title, fullCount } = headerOf(frame, chart, false, t);
      const header = { id: tabId(chart), rect: headers[index ? 1 : 0], label: `${title}, ${fullCount}` };
      if (!showsBoth) return [{ ...header, enabled: true, selected: chart === this.shown }];
      return [{ ...header, enabled: false }, ...this.squaresOf(display, chart)];
    });
    if (!showsBoth) targets.push(...this.squaresOf(display, this.shown));
    if (this.aimed)
      targets.push({
        id: 'fire',
        rect: chip,
        label: `${t('chip.fire')} ${squareName(this.aimed, t)}`,
        enabled: true,
      });
    return targets;
  }

  onPoint(target: Target | null): void {
    this.pointed = target && crossingOf(target.id);
    this.showSight();
  }

  onActivate({ id, rect }: Target, means: Means): void {
    const tab = CHARTS.find((chart) => tabId(chart) === id);
    if (tab) return this.show(tab);
    const square = id === 'fire' ? this.aimed : crossingOf(id);
    if (!square) return;
    const isAimed = this.aimed !== null && crossingId(this.aimed) === crossingId(square);
    this.aimed = means === 'touch' && rect.width < FINGER && !isAimed ? square : null;
    if (this.aimed) this.desk.services.sound('table.select');
    else void this.desk.play({ kind: 'shoot', ...square });
    this.refresh();
  }

  onRefuse({ id }: Target): void {
    const { services } = this.desk;
    if (this.desk.frame().mover === null) return;
    // Nobody need wait for the board to follow the turn.
    if (!this.visible.includes('far')) return this.show('far');
    const square = crossingOf(id);
    if (!square) return services.notify(services.t('refusals.own-sector'));
    const isDebris = markAt(this.sectorOn('far'), square) === MARKS.debris;
    services.sound('table.refuse');
    services.notify(services.t(isDebris ? 'refusals.debris' : 'refusals.already-shot'));
  }

  onControl({ action, phase }: Control): boolean {
    const switches = action === 'previous' || action === 'next';
    if (phase !== 'press' || !switches || this.visible.length > 1) return false;
    this.show(this.shown === 'near' ? 'far' : 'near');
    return true;
  }

  private get visible(): readonly Chart[] {
    return this.display?.layout.showsBoth ? CHARTS : [this.shown];
  }

  private gridOf({ layout }: Display, chart: Chart): Grid {
    return layout.grids[chart === 'near' ? 0 : 1];
  }

  private sectorOn(chart: Chart): Sector {
    const frame = this.desk.frame();
    return frame.view.sectors[seatOn(frame, chart)];
  }

  /** The suggested shot, if it falls on this chart's sector. */
  private suggestedOn(chart: Chart): Square | undefined {
    const frame = this.desk.frame();
    const { suggestion, view } = frame;
    return suggestion?.kind === 'shoot' && turnOf(view) !== seatOn(frame, chart) ? suggestion : undefined;
  }

  private canFire(square: Square): boolean {
    const isUnknown = markAt(this.sectorOn('far'), square) === MARKS.unknown;
    return isUnknown && this.desk.frame().mover !== null && this.visible.includes('far');
  }

  /** A lone board keeps the same ids whichever sector it shows, so the cursor stays put as it follows the turn. */
  private squaresOf(display: Display, chart: Chart): Target[] {
    const { view, seats } = this.desk.frame();
    const prefix = display.layout.showsBoth && chart === 'near' ? 'near:' : '';
    const open = turnOf(view) === null || (chart === 'near' && seats.length > 0);
    const { t } = this.desk.services;
    const shot = this.suggestedOn(chart);
    const isShot = ({ x, y }: Square) => shot?.x === x && shot.y === y;
    const labelOf = (square: Square) => {
      const label = describeSquare(this.sectorOn(chart), square, open, t);
      return isShot(square) ? suggestedLabel(label, t) : label;
    };
    return SQUARES.map((square) => ({
      id: prefix + crossingId(square),
      rect: rectOfSquare(this.gridOf(display, chart), square),
      label: labelOf(square),
      suggested: isShot(square),
      enabled: chart === 'far' && this.canFire(square),
    }));
  }

  private show(chart: Chart): void {
    const { display } = this;
    clearTimeout(this.following);
    this.following = undefined;
    if (chart !== this.shown) this.aimed = null;
    this.shown = chart;
    display?.charts.repaint((pen) => {
      for (const each of this.visible)
        paintChart(pen, this.gridOf(display, each), each, this.desk.services.t);
    });
    this.refresh();
  }

  private chip(): Chip {
    const { t } = this.desk.services;
    if (!this.aimed) return chipOf(this.desk.frame(), t);
    return { title: t('chip.fire'), note: squareName(this.aimed, t), colour: INK.gold, filled: true };
  }

  private refresh(): void {
    const { desk, display } = this;
    if (!display) return;
    const { headers, chip, showsBoth } = display.layout;
    const { uiScale } = desk.screen();
    const frame = desk.frame();
    const lit = !showsBoth ? this.shown : turnOf(frame.view) === null ? null : this.inPlay;
    display.marks.repaint((pen) => {
      for (const chart of this.visible) {
        const grid = this.gridOf(display, chart);
        paintSector(pen, desk.art, grid, this.sectorOn(chart), TINTS[chart]);
        const shot = this.suggestedOn(chart);
        const rect = shot && rectOfSquare(grid, shot);
        if (rect) paintBeacon(pen, centreOf(rect), rect.width);
      }
      CHARTS.forEach((chart, index) => {
        const header = headerOf(frame, chart, chart === lit, desk.services.t);
        paintHeader(pen, desk.art, headers[index ? 1 : 0], header, uiScale);
      });
      paintChip(pen, chip, this.chip(), uiScale);
    });
    this.showSight();
    desk.changed();
  }

  private showSight(): void {
    if (!this.display) return;
    const { guides, reticle } = this.display;
    const square = this.aimed ?? (this.pointed && this.canFire(this.pointed) ? this.pointed : null);
    guides.point(square);
    reticle.setVisible(square !== null);
    if (square) {
      const { x, y } = centreOf(rectOfSquare(this.gridOf(this.display, 'far'), square));
      reticle.setPosition(x, y);
    }
    this.desk.redraw();
  }
}
