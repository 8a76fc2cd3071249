import type { Attempt, Course, Lesson } from '../lessons/lesson.js';
import type { Card } from './cards.js';
import { applyMove } from './rules.js';
import { tableOf } from './tables.js';
import type { DurakEvent, DurakMove, DurakOptions, DurakState } from './types.js';

type DurakLesson = Lesson<DurakState, DurakMove, DurakEvent>;

/** Its last card makes diamonds trumps. */
const STOCK = '6C JC QH KH AC 9D';

const attack = (card: Card): DurakMove => ({ kind: 'attack', card });
const defend = (card: Card, against: Card): DurakMove => ({ kind: 'defend', card, against });

const did =
  (kind: DurakMove['kind']) =>
  ({ moves }: Attempt<DurakState, DurakMove>): boolean =>
    moves.some((move) => move.kind === kind);

/** The other player has led `lead`. */
const facing = (lead: Card, own: string, theirs: string, stock = STOCK): DurakState =>
  applyMove(tableOf([own, `${lead} ${theirs}`], { stock, leader: 1 }), attack(lead), { seat: 1 });

/** Won by a move of the same kind as the one that is shown. */
const answering = (id: string, start: DurakState, move: DurakMove): DurakLesson => ({
  id,
  start,
  demonstration: [move],
  mostMoves: 1,
  goal: did(move.kind),
});

const AFTER_DEFENCE = applyMove(
  applyMove(tableOf(['7S 7H QC KS', '10S 8C JH AH'], { stock: STOCK }), attack('7S'), { seat: 0 }),
  defend('10S', '7S'),
  { seat: 1 },
);

const LESSONS: readonly DurakLesson[] = [
  answering('beat', facing('7S', '6S 10S 9H 8C', 'KS JH QC'), defend('10S', '7S')),
  { ...answering('trump', facing('AS', '7S 10H QC 6D', 'KS JH 8C'), defend('6D', 'AS')), rings: ['stock'] },
  {
    ...answering('take', facing('KS', '7S 10H QC', '6H JH 8C'), { kind: 'take' }),
    rings: ['take'],
    guided: true,
  },
  {
    ...answering('lead-low', tableOf(['6H KS AH 10D', '10S 8C JH 7H'], { stock: STOCK }), attack('6H')),
    shown: 0,
    goal: ({ moves }) => moves.some((move) => 'card' in move && move.card === '6H'),
  },
  { ...answering('throw-in', AFTER_DEFENCE, attack('7H')), rings: ['table:7S'] },
  {
    id: 'last-cards',
    start: facing('8C', '10C 7D', '8H KS', ''),
    demonstration: [defend('10C', '8C'), defend('7D', '8H')],
    replies: [attack('8H')],
    mostMoves: 2,
    shown: 0,
    goal: ({ state }) => state.outIn[0] !== null,
    missed: did('take'),
  },
];

export const course: Course<DurakOptions, DurakState, DurakMove, DurakEvent> = { lessonsFor: () => LESSONS };
