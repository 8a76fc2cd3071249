import { covers, indexOf, SIDE, squaresOf, surroundOf } from './fleet.js';
import type { Sector, Square, Vessel } from './types.js';

/** `debris` lies around a destroyed craft, where nothing else can be. It counts as a miss. */
export const MARKS = { unknown: '.', miss: 'o', hit: 'x', destroyed: '#', debris: '~' } as const;

export const EMPTY_SECTOR: Sector = {
  placed: false,
  vessels: [],
  marks: MARKS.unknown.repeat(SIDE * SIDE),
  lastShot: null,
};

export const markAt = ({ marks }: Sector, square: Square): string => marks.charAt(indexOf(square));

export const wrecksOf = (sector: Sector): Vessel[] =>
  sector.vessels.filter((vessel) => markAt(sector, vessel) === MARKS.destroyed);

/** The craft are sorted, so that nothing is told by the order in which they were laid. */
export const deployed = (vessels: readonly Vessel[]): Sector => ({
  ...EMPTY_SECTOR,
  placed: true,
  vessels: [...vessels].sort((a, b) => b.length - a.length || indexOf(a) - indexOf(b)),
});

export function afterShot(sector: Sector, { x, y }: Square): Sector {
  const marks = sector.marks.split('');
  const struck = sector.vessels.find((vessel) => covers(vessel, { x, y }));
  marks[indexOf({ x, y })] = struck ? MARKS.hit : MARKS.miss;
  if (struck && squaresOf(struck).every((square) => marks[indexOf(square)] === MARKS.hit)) {
    for (const index of squaresOf(struck).map(indexOf)) marks[index] = MARKS.destroyed;
    for (const index of surroundOf(struck).map(indexOf)) {
      if (marks[index] === MARKS.unknown) marks[index] = MARKS.debris;
    }
  }
  return { ...sector, marks: marks.join(''), lastShot: { x, y } };
}
