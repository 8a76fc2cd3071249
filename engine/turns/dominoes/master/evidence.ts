import { at } from '../../../core/lists.js';
import { moverOf } from '../../contract.js';
import { otherSide } from '../../two-seats.js';
import { extended, openEnds, type Line } from '../line.js';
import { ALL_TILES, setOf, suit, suitsOf, unseenIn, type TileSet } from '../tile-sets.js';
import { openingTile, pipsOn, sameTile, tileIndex, TILES, type Tile } from '../tiles.js';
import type { DominoesView, Play } from '../types.js';
import { NO_END, packPlay, type PackedPlay } from './plays.js';

/** A play that the other player made, and what they could see at the time. */
export interface Choice {
  readonly play: PackedPlay;
  readonly left: number;
  readonly right: number;
  /** For each tile that had come to them by then, the tiles that it could not be, had they still held it. */
  readonly barred: readonly TileSet[];
  readonly unplayed: TileSet;
  readonly notMine: TileSet;
  readonly myCount: number;
  readonly isForced: boolean;
}

/** What the hand so far says about the other player's tiles. */
export interface Evidence {
  readonly unseen: TileSet;
  /** For each tile that came to them, oldest first, the tiles that it cannot be if they hold it now. */
  readonly barred: readonly TileSet[];
  readonly choices: readonly Choice[];
}

export function packedOn(line: Line, { tile, end }: Play): PackedPlay {
  const open = openEnds(line);
  if (!open) return packPlay(tileIndex(tile), tile[0], tile[1]);
  return packPlay(tileIndex(tile), pipsOn(tile) - open[end], open[end === 'left' ? 'right' : 'left']);
}

const betterOpeners = (opener: Tile): TileSet =>
  setOf(TILES.filter((tile) => !sameTile(openingTile([tile, opener]), opener)));

/** The table before the moves in `course`: a fresh deal, unless the position was set up part-way through a hand. */
function startOf({ course, line, heldCounts }: DominoesView) {
  const laidOn = (side: string) => course.filter((move) => move.kind === 'play' && move.end === side).length;
  const made = (seat: number, kind: string) =>
    course.filter((move) => move.by === seat && move.kind === kind).length;
  const counts = heldCounts.map((count, seat) => count + made(seat, 'play') - made(seat, 'draw'));
  const tiles = line.tiles.slice(laidOn('left'), line.tiles.length - laidOn('right'));
  return { line: { tiles, lead: 0 }, counts };
}

export function evidenceIn(view: DominoesView): Evidence {
  const me = moverOf(view);
  const start = startOf(view);
  const choices: Choice[] = [];
  let line: Line = start.line;
  let barred = new Array<TileSet>(at(start.counts, otherSide(me))).fill(0);
  let [myCount, notMine, hasDrawn] = [at(start.counts, me), 0, false];

  for (const move of view.course) {
    const { left, right } = openEnds(line) ?? { left: NO_END, right: NO_END };
    if (move.kind === 'play') {
      const isForced = view.hand === 1 && left === NO_END;
      if (isForced) barred.fill(betterOpeners(move.tile));
      const seen = { left, right, unplayed: ALL_TILES & ~setOf(line.tiles), notMine, myCount };
      if (move.by === me) myCount--;
      else choices.push({ ...seen, play: packedOn(line, move), barred, isForced });
      line = extended(line, move.tile, move.end);
    } else if (move.by === me) {
      notMine = (hasDrawn ? 0 : notMine) | suit(left) | suit(right);
      if (move.kind === 'draw') myCount++;
    } else {
      barred = barred.map((tiles) => tiles | suit(left) | suit(right));
      if (move.kind === 'draw') barred.push(0);
    }
    hasDrawn = move.kind === 'draw';
  }
  const lacked = suitsOf(at(view.lacks, otherSide(me)));
  return { unseen: unseenIn(view), barred: barred.map((tiles) => tiles | lacked), choices };
}
