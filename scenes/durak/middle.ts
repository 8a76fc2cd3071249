import { at, range } from '../../engine/core/lists.js';
import { cardsOn, unanswered } from '../../engine/turns/durak/bout.js';
import { suitOf, without, type Card } from '../../engine/turns/durak/cards.js';
import { inset } from '../stage/geometry.js';
import { traceCircle, type Pen } from '../stage/painting.js';
import { joined, panelSprite, type Arrangement, type Pose, type Sprite } from '../stage/sprites.js';
import { GOLD, outlineSprite, paintSuit } from './card-art.js';
import { countSprite, fanPose, SWORD } from './seats.js';
import { cardName } from './telling.js';
import { cardMoves, FREE_PLACE, movesWith, pairId, placeOf, type Setting } from './types.js';
import { boutPlaces, rectOf } from './zones.js';

const ONWARD = 'M4 18v-3a6 6 0 0 1 6-6h10M15 4l5 5-5 5';
/** The stock looks one card thicker for this many. */
const CARDS_A_LAYER = 6;

/** What is left of the turned-up card once it has been drawn. */
function trumpsSprite({ frame: { view }, zones: { stock } }: Setting): Sprite {
  const paint = (pen: Pen) => {
    traceCircle(pen, stock, stock.unit * 0.5);
    pen.fillStyle = '#fff0bf';
    pen.fill();
    pen.strokeStyle = GOLD;
    pen.lineWidth = stock.unit * 0.08;
    pen.stroke();
    paintSuit(pen, suitOf(view.trump), stock, stock.unit * 0.58);
  };
  return panelSprite('trumps', String(stock.unit), rectOf(stock), paint);
}

function arrangeStock(setting: Setting): Arrangement {
  const { frame, deck, zones, t } = setting;
  const { stockCount: count, trump } = frame.view;
  const { x, y, unit } = zones.stock;
  if (frame.undealt) return { sprites: [deck.back('stock/0', zones.stock)], targets: [] };
  const label =
    count > 0
      ? t('spoken.stock', { cards: t('cards', { count }), card: cardName(trump, t) })
      : t('spoken.noStock', { suit: t(`suits.${suitOf(trump)}`) });
  const targets = [{ id: 'stock', rect: rectOf(zones.stock), label, enabled: false }];
  if (count === 0) return { sprites: [trumpsSprite(setting)], targets };
  // On its side, with its rank and suit out from under the pile.
  const turnedUp = deck.face(trump, { x: x + unit * 0.48, y, unit, turns: 1 });
  const pile = range(Math.ceil((count - 1) / CARDS_A_LAYER)).map((layer) =>
    deck.back(`stock/${layer}`, { ...zones.stock, x: x - layer * unit * 0.02, y: y - layer * unit * 0.025 }),
  );
  const disc = countSprite('count/stock', count, { x: x - unit * 0.22, y: y + unit * 0.46 }, unit * 0.27);
  return { sprites: [turnedUp, ...pile, disc], targets };
}

function arrangeDiscards({ frame, deck, zones: { discards: pile }, table, t }: Setting): Arrangement {
  const { discards } = frame.view;
  if (discards.length === 0) return joined();
  const sprites = without(discards, cardsOn(table)).map((card, index) =>
    deck.back(card, { ...pile, unit: pile.unit * 0.85, turns: (((index * 3) % 7) - 3) * 0.07 }),
  );
  const label = t('spoken.discards', { cards: t('cards', { count: discards.length }) });
  return { sprites, targets: [{ id: 'discards', rect: rectOf(pile), label, enabled: false }] };
}

/** A card comes to the table from the seat that played it last. */
function laidSprite(setting: Setting, card: Card, pose: Pose, isLit = false): Sprite {
  const played = setting.frame.feed.findLast((event) => 'card' in event && event.card === card);
  return {
    ...setting.deck.face(card, pose, isLit ? 'lit' : 'plain'),
    from: played && fanPose(setting, played.by),
  };
}

function arrangeBout(setting: Setting): Arrangement {
  const { frame, zones, table, grip, t } = setting;
  const isPresent = table === frame.view.bout.table;
  const adding = isPresent ? cardMoves(frame).find(({ kind }) => kind !== 'defend') : undefined;
  const places = boutPlaces(zones, table.length + (adding ? 1 : 0));
  const reached = movesWith(frame, grip?.card).map(placeOf);
  const isEnabled = (id: string) => reached.includes(id) && grip?.kind !== 'pointed';

  const pairs = table.map(({ attack, defence }, index): Arrangement => {
    const place = at(places, index);
    const id = pairId(attack);
    const label = defence
      ? t('spoken.beaten', { card: cardName(attack, t), by: cardName(defence, t) })
      : t(unanswered(frame.view.bout).includes(attack) ? 'spoken.toBeat' : 'spoken.taken', {
          card: cardName(attack, t),
        });
    return {
      sprites: [
        laidSprite(setting, attack, place.attack, reached.includes(id)),
        ...(defence ? [laidSprite(setting, defence, place.defence)] : []),
      ],
      targets: [{ id, rect: place.rect, label, enabled: isEnabled(id) }],
    };
  });
  if (!adding) return joined(...pairs);
  const { attack, rect } = at(places, table.length);
  const pose = table.length === 0 ? { ...attack, x: rect.x + rect.width / 2 } : attack;
  const sign = adding.kind === 'transfer' ? ONWARD : SWORD;
  return joined(...pairs, {
    sprites: [
      outlineSprite(
        `place/${frame.view.bout.number}/${table.length}`,
        pose,
        sign,
        reached.includes(FREE_PLACE),
      ),
    ],
    targets: [
      {
        id: FREE_PLACE,
        rect: inset(rect, 1),
        label: t(`spoken.${adding.kind}`),
        enabled: isEnabled(FREE_PLACE),
      },
    ],
  });
}

export const arrangeMiddle = (setting: Setting): Arrangement =>
  joined(arrangeStock(setting), arrangeDiscards(setting), arrangeBout(setting));
