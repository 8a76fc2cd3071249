import { at, sum } from '../../../core/lists.js';
import { shuffled, type Random } from '../../../core/random.js';
import type { Seat } from '../../contract.js';
import { cardsOn, limitAgainst } from '../bout.js';
import { DECK, without, type Card } from '../cards.js';
import { legalMoves } from '../moves.js';
import { LONGEST_BOUT, type DurakMove, type DurakView } from '../types.js';
import { packCard, packMove } from './packed.js';
import { World } from './world.js';

/** What one seat knows: its own hand, and every card that it has seen played, picked up or turned up. */
export class Knowledge {
  readonly seat: Seat;
  /** The table and the hands, with only the cards that are known. */
  readonly known: World;
  private readonly unseen: readonly number[];

  constructor(private readonly view: DurakView) {
    const { viewer, bout, trump, stockCount, discards } = view;
    if (viewer === null) throw new Error('An onlooker has no move to choose.');
    const pack = (card: Card) => packCard(card, trump);
    const hands = view.shown.map((cards, seat) => (seat === viewer ? view.hand : cards));
    const known = new World(hands.length, view.variant === 'transfer');
    hands.forEach((cards, seat) => cards.forEach((card) => known.give(seat, pack(card))));
    for (const { attack, defence } of bout.table) {
      known.lay(pack(attack));
      if (defence) known.lay(pack(defence), pack(attack));
    }
    known.stockCount = stockCount;
    known.stillIn = sum(view.outIn.map((out, seat) => (out === null ? 1 << seat : 0)));
    known.longestBout = limitAgainst(LONGEST_BOUT, discards);
    known.leader = bout.leader;
    known.defender = bout.defender;
    known.limit = bout.limit;
    known.taking = bout.taking;
    known.done = sum(bout.done.map((seat) => 1 << seat));

    this.seat = viewer;
    this.known = known;
    this.unseen = without(DECK, [trump, ...hands.flat(), ...cardsOn(bout.table), ...discards]).map(pack);
  }

  newWorld(): World {
    return new World(this.known.players, this.known.hasTransfers);
  }

  /** Deals the unseen cards at random. With the stock gone and one other hand, there is only one way. */
  guess(random: Random): World {
    const { handCounts, trump } = this.view;
    const world = this.newWorld().copy(this.known);
    const cards = shuffled(random, this.unseen);
    for (let seat = 0; seat < world.players; seat++)
      for (let held = world.countOf(seat); held < at(handCounts, seat); held++)
        world.give(seat, cards.pop() ?? 0);
    world.stock = [packCard(trump, trump), ...cards];
    return world;
  }

  unpack(packed: number): DurakMove {
    return at(
      legalMoves(this.view).filter((move) => packMove(move, this.view.trump) === packed),
      0,
    );
  }
}
