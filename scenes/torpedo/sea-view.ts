import { LANE_ORDER, SHIPS } from '../../engine/arcade/torpedo/sea.js';
import type { ShipKind } from '../../engine/arcade/torpedo/types.js';
import { clamp } from '../stage/geometry.js';
import { blankCanvas, paintCanvas } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';
import { DEPTH, depthAt, figure, Panorama, pose, type Easel, type Image } from './easel.js';
import { KINDS, paintShip, paintWash, shipBox, washBox, type Fleet } from './fleet.js';
import type { Palette } from './palette.js';
import { fill, sliver } from './print.js';
import { footOf, project, REACH, type Glimpse, type Lens, type SeenShip } from './projection.js';
import {
  halfPanorama,
  HEADLAND,
  paintHeadland,
  paintSeascape,
  paintSwell,
  swellArea,
  SWELLS,
} from './seascape.js';

/** About the middle of the waterline: room for the longest ship to rear up. */
const WRECK = { x: -60, y: -62, width: 120, height: 66 };
/** A ship's wake fades over this much of each end of its lane, where the hull is behind a headland. */
const FADE_TENTHS = 14;

interface Vessel {
  readonly hull: Image;
  readonly wash: Image;
  readonly print: HTMLCanvasElement;
}

/** The sky, the sea, the headlands and the ships. They are painted once, and a frame slides them about. */
export class SeaView {
  private readonly backdrop: Panorama;
  private readonly swells: Panorama[];
  private readonly headlands: { image: Image; reach: number }[] = [];
  private readonly vessels = new Map<ShipKind, Vessel>();
  private readonly wreck: Sheet;

  constructor(
    private readonly easel: Easel,
    private readonly lens: Lens,
    private readonly palette: Palette,
    fleet: Fleet,
  ) {
    const { scale, stature } = lens;
    const [half, firstSwell] = [halfPanorama(lens), swellArea(lens, 0)];
    const open = {
      x: -half,
      y: lens.y - 1,
      width: 2 * half,
      height: firstSwell.y + firstSwell.height - lens.y,
    };
    this.backdrop = new Panorama(easel, open, DEPTH.sea, (pen) => paintSeascape(pen, lens, palette));
    this.swells = SWELLS.map(
      (_, row) =>
        new Panorama(easel, swellArea(lens, row), DEPTH.sea, (pen) => paintSwell(pen, lens, palette, row)),
    );
    for (const lane of LANE_ORDER) {
      for (const side of [-1, 1]) {
        const x = side > 0 ? HEADLAND.x : -HEADLAND.x - HEADLAND.width;
        const box = { ...HEADLAND, x, y: HEADLAND.y * stature, height: HEADLAND.height * stature };
        const image = figure(easel, `headland-${lane}${side}`, box, scale, (pen) => {
          pen.scale(side, stature);
          paintHeadland(pen, palette, lane, lane === (side > 0 ? 'near' : 'mid'));
        });
        this.headlands.push({ image: image.setDepth(depthAt(REACH[lane]) + 0.3), reach: REACH[lane] });
      }
    }
    for (const kind of KINDS) this.vessels.set(kind, this.launch(kind, fleet));
    this.wreck = easel.sheet({ x: 0, y: 0, width: WRECK.width * scale, height: WRECK.height * scale });
  }

  /** `seconds` rocks the water and the ships. */
  show({ bearing, ships }: Glimpse, seconds: number): void {
    const { lens, easel } = this;
    const slide = footOf(lens).x - bearing * lens.scale;
    this.backdrop.slide(slide);
    this.swells.forEach((swell, row) => {
      const [phase, sway] = [seconds * 1.1 + row * 2.1, lens.stroke * (1 + row * 0.5)];
      swell.slide(slide + Math.cos(phase) * sway * 4, Math.sin(phase) * sway);
    });
    for (const { image, reach } of this.headlands) {
      const { x, y } = project(lens, bearing, 0, reach);
      pose(easel, image, x, y + lens.scale);
    }
    this.wreck.image.setVisible(false);
    for (const [kind, vessel] of this.vessels) {
      const ship = ships.find((each) => each.kind === kind);
      vessel.hull.setVisible(false);
      vessel.wash.setVisible(false);
      if (ship && ship.sunk < 1) this.showShip(ship, vessel, bearing, seconds);
    }
  }

  private launch(kind: ShipKind, fleet: Fleet): Vessel {
    const { easel, palette } = this;
    const { scale } = this.lens;
    const box = shipBox(kind, this.lens.stature);
    const pixels = scale * easel.pixelRatio;
    const print = blankCanvas(box, pixels);
    paintCanvas(print, box, pixels, (pen) => {
      pen.translate(-box.x, -box.y);
      pen.scale(1, this.lens.stature);
      paintShip(pen, fleet, kind, palette);
    });
    const hull = figure(easel, kind, box, scale, (pen) =>
      pen.drawImage(print, box.x, box.y, print.width / pixels, print.height / pixels),
    );
    const wash = figure(easel, `wash-${kind}`, washBox(kind), scale, (pen) => paintWash(pen, kind, palette));
    const depth = depthAt(REACH[SHIPS[kind].lane]);
    return { hull: hull.setDepth(depth - 0.2), wash: wash.setDepth(depth - 0.1), print };
  }

  private showShip(ship: SeenShip, { hull, wash, print }: Vessel, bearing: number, seconds: number): void {
    const { lens, easel } = this;
    const { lane, edge, halfWidth } = SHIPS[ship.kind];
    const { x, y } = project(lens, bearing, ship.x, REACH[lane]);
    const alpha = clamp((edge - Math.abs(ship.x)) / FADE_TENTHS, 0, 1);
    pose(easel, wash, x, y, alpha * Math.max(0, 1 - 4 * ship.sunk)).scaleX *= ship.dir;
    if (ship.sunk > 0) {
      this.paintWreck(ship, print);
      const corner = [x + WRECK.x * lens.scale, y + WRECK.y * lens.scale] as const;
      this.wreck.image
        .setVisible(true)
        .setPosition(...corner)
        .setDepth(hull.depth);
      return;
    }
    // A patrol boat lifts its bow as it speeds up, which is the player's warning.
    const trim = ship.kind === 'patrol' ? (ship.speed - 3) * 0.014 : 0;
    const pitch = (Math.sin(seconds * 2.2 + ship.id) * 0.45) / halfWidth;
    pose(easel, hull, x, y + lens.scale * 0.5, alpha).setRotation(-ship.dir * (trim + pitch)).scaleX *=
      ship.dir;
  }

  /** The one picture that is painted on each frame, since the water must cut the hull as it tips. */
  private paintWreck({ kind, dir, sunk }: SeenShip, print: HTMLCanvasElement): void {
    const box = shipBox(kind, this.lens.stature);
    this.wreck.repaint((pen) => {
      pen.scale(this.lens.scale, this.lens.scale);
      pen.translate(-WRECK.x, -WRECK.y);
      pen.save();
      pen.translate(0, (box.height + box.width * 0.12) * sunk ** 2);
      pen.scale(dir, 1);
      pen.rotate(-0.55 * sunk);
      pen.drawImage(print, box.x, box.y, box.width, box.height);
      pen.restore();
      pen.clearRect(WRECK.x, 0.5, WRECK.width, WRECK.height);
      pen.globalAlpha = Math.min(1, 5 * (1 - sunk));
      fill(pen, this.palette.foam, sliver(0, 0.5, box.width * (0.54 - 0.2 * sunk), 4));
    });
  }
}
