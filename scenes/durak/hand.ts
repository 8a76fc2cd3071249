import { at } from '../../engine/core/lists.js';
import { cardsOn } from '../../engine/turns/durak/bout.js';
import { heightOf, suitOf, SUITS, without, type Card } from '../../engine/turns/durak/cards.js';
import { paintButton } from '../stage/buttons.js';
import { joined, panelSprite, type Arrangement } from '../stage/sprites.js';
import type { Target } from '../stage/targets.js';
import { CHALK, DARK_INK } from './card-art.js';
import { awaitedSeats } from './roles.js';
import { cardName } from './telling.js';
import { cardId, movesWith, spokenMove, type Setting } from './types.js';
import { handBerths } from './zones.js';

const URGENT = { face: '#fffdf6', ink: DARK_INK, edge: '#f0a810' };
const QUIET = { face: '#26355f', ink: CHALK, edge: '#8a9ac4' };

/** By suit with trumps last, and each suit from its lowest card. */
export function sortedHand(hand: readonly Card[], trump: Card): Card[] {
  const afterTrumps = SUITS.indexOf(suitOf(trump)) + 1;
  const order = (card: Card) => (SUITS.indexOf(suitOf(card)) - afterTrumps + SUITS.length) % SUITS.length;
  return [...hand].sort((a, b) => order(a) - order(b) || heightOf(a) - heightOf(b));
}

export function arrangeHand({ frame, zones, deck, table, grip, t }: Setting): Arrangement {
  const { hand, trump } = frame.view;
  const cards = sortedHand(without(hand, cardsOn(table)), trump);
  const berths = handBerths(zones, cards.length);
  const parts = cards.map((card, index) => {
    const { pose, rect } = at(berths, index);
    const playable = movesWith(frame, card).length > 0;
    const held = grip?.card === card ? grip : null;
    const lift = pose.unit * ((playable ? 0.1 : 0) + (held?.kind === 'chosen' ? 0.14 : 0));
    const mood = held ? 'lit' : frame.mover !== null && !playable ? 'dimmed' : 'plain';
    const sprite = deck.face(card, { ...pose, y: pose.y - lift, ...held?.point }, mood);
    const name = cardName(card, t);
    const target: Target = {
      id: cardId(card),
      rect: { ...rect, y: rect.y - lift, height: rect.height + lift },
      label: suitOf(card) === suitOf(trump) ? t('spoken.trump', { card: name }) : name,
      enabled: playable,
      gesture: 'drag',
      selected: held?.kind === 'chosen',
    };
    return { sprite: { ...sprite, from: zones.stock, gripped: held?.kind === 'dragged' }, target };
  });
  const sprites = parts.map(({ sprite }) => sprite).sort((a, b) => Number(a.gripped) - Number(b.gripped));
  return { sprites, targets: parts.map(({ target }) => target) };
}

/** Take or Done. It is quiet while the game is not waiting for the player. */
export function arrangeButton({ frame, zones: { button: rect }, t }: Setting): Arrangement {
  const move = spokenMove(frame);
  if (!move) return joined();
  const text = t(`action.${move.kind}`);
  const isUrgent = awaitedSeats(frame.view).some((seat) => seat === frame.mover);
  const face = { rect, enabled: true, text, icon: move.kind === 'take' ? 'download' : 'check' } as const;
  const sprite = panelSprite('button', `${text}/${isUrgent}`, rect, (pen) =>
    paintButton(pen, face, isUrgent ? URGENT : QUIET),
  );
  return { sprites: [sprite], targets: [{ id: move.kind, rect, label: text, enabled: true, once: true }] };
}
