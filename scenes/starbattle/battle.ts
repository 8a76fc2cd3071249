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
import { paintChart, type Side } from './chart.js';
import type { Desk, Image } from './desk.js';
import { battleLayout, rectOfSquare, type BattleLayout, type Grid } from './layout.js';
import { paintSector } from './marks.js';
import { INK, TINTS } from './palette.js';
import { paintChip, paintHeader, type Chip } from './panels.js';
import { Guides, reticleFor, showShot } from './sight.js';
import { chipOf, headerOf, seatOn, sideInPlay } from './standing.js';
import { describeSquare, squareName } from './words.js';

const SIDES: readonly Side[] = ['near', 'far'];
/** How long a lone board stays on a miss before it follows the turn. */
const LINGER_MS = 700;

const tabId = (side: Side): string => `sector-${side}`;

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
  private shown: Side;
  private inPlay: Side;
  private following: number | undefined;
  private pointed: Square | null = null;
  /** Where a finger has aimed. */
  private aimed: Square | null = null;
  private suggestion: object | undefined;

  constructor(private readonly desk: Desk) {
    this.shown = this.inPlay = sideInPlay(desk.frame());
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
    const inPlay = sideInPlay(frame);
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
    const targets = SIDES.flatMap((side, index): Target[] => {
      const { title, fullCount } = headerOf(frame, side, false, t);
      const header = { id: tabId(side), rect: headers[index ? 1 : 0], label: `${title}, ${fullCount}` };
      if (!showsBoth) return [{ ...header, enabled: true, selected: side === this.shown }];
      return [{ ...header, enabled: false }, ...this.squaresOf(display, side)];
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
    const tab = SIDES.find((side) => tabId(side) === id);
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

  private get visible(): readonly Side[] {
    return this.display?.layout.showsBoth ? SIDES : [this.shown];
  }

  private gridOf({ layout }: Display, side: Side): Grid {
    return layout.grids[side === 'near' ? 0 : 1];
  }

  private sectorOn(side: Side): Sector {
    const frame = this.desk.frame();
    return frame.view.sectors[seatOn(frame, side)];
  }

  /** The suggested shot, if it falls on this side's sector. */
  private suggestedOn(side: Side): Square | undefined {
    const frame = this.desk.frame();
    const { suggestion, view } = frame;
    return suggestion?.kind === 'shoot' && turnOf(view) !== seatOn(frame, side) ? suggestion : undefined;
  }

  private canFire(square: Square): boolean {
    const isUnknown = markAt(this.sectorOn('far'), square) === MARKS.unknown;
    return isUnknown && this.desk.frame().mover !== null && this.visible.includes('far');
  }

  /** A lone board keeps the same ids whichever sector it shows, so the cursor stays put as it follows the turn. */
  private squaresOf(display: Display, side: Side): Target[] {
    const { view, seats } = this.desk.frame();
    const prefix = display.layout.showsBoth && side === 'near' ? 'near:' : '';
    const open = turnOf(view) === null || (side === 'near' && seats.length > 0);
    const { t } = this.desk.services;
    const shot = this.suggestedOn(side);
    const isShot = ({ x, y }: Square) => shot?.x === x && shot.y === y;
    const labelOf = (square: Square) => {
      const label = describeSquare(this.sectorOn(side), square, open, t);
      return isShot(square) ? suggestedLabel(label, t) : label;
    };
    return SQUARES.map((square) => ({
      id: prefix + crossingId(square),
      rect: rectOfSquare(this.gridOf(display, side), square),
      label: labelOf(square),
      suggested: isShot(square),
      enabled: side === 'far' && this.canFire(square),
    }));
  }

  private show(side: Side): void {
    const { display } = this;
    clearTimeout(this.following);
    this.following = undefined;
    if (side !== this.shown) this.aimed = null;
    this.shown = side;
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
      for (const side of this.visible) {
        const grid = this.gridOf(display, side);
        paintSector(pen, desk.art, grid, this.sectorOn(side), TINTS[side]);
        const shot = this.suggestedOn(side);
        const rect = shot && rectOfSquare(grid, shot);
        if (rect) paintBeacon(pen, centreOf(rect), rect.width);
      }
      SIDES.forEach((side, index) => {
        const header = headerOf(frame, side, side === lit, desk.services.t);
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
