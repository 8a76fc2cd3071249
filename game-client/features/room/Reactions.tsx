import heart from '../../../assets/art/reactions/heart.svg';
import laugh from '../../../assets/art/reactions/laugh.svg';
import rocket from '../../../assets/art/reactions/rocket.svg';
import star from '../../../assets/art/reactions/star.svg';
import tear from '../../../assets/art/reactions/tear.svg';
import wow from '../../../assets/art/reactions/wow.svg';
import type { Reaction } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import type { LiveRoom } from './live-room.js';
import { notifyRefusal, t } from './words.js';
import './reactions.css';

const PICTURES: Readonly<Record<Reaction, string>> = { heart, star, laugh, wow, tear, rocket };
/** Steps of this share of the width never land on each other, so a burst spreads out evenly. */
const GOLDEN = 0.618;

export function ReactionBar({ live: { code } }: { live: LiveRoom }) {
  const send = (reaction: Reaction) =>
    void api('POST /rooms/:code/reactions', { code, body: { reaction } }).catch(notifyRefusal);
  return (
    <div class="reaction-bar" data-repeats role="group" aria-label={t('reactions.title')}>
      {(Object.keys(PICTURES) as Reaction[]).map((reaction) => (
        <button key={reaction} type="button" class="button quiet bare" onClick={() => send(reaction)}>
          <img src={PICTURES[reaction]} alt={t(`reactions.${reaction}`)} />
        </button>
      ))}
    </div>
  );
}

/** Everyone's on the TV, and on a phone its own, so that a tap is seen to have worked. */
export function FloatingReactions({ live }: { live: LiveRoom }) {
  const shown = live.reactions.value.filter(({ from }) => live.isScreen || from.id === live.ownId);
  return (
    <div class="floating-reactions" aria-hidden="true">
      {shown.map(({ key, from, reaction }) => (
        <figure key={key} data-reaction={reaction} style={{ '--across': (0.3 + key * GOLDEN) % 1 }}>
          <img src={PICTURES[reaction]} alt="" />
          {live.isScreen && (
            <figcaption>
              <Avatar {...from} />
              <bdi>{from.name}</bdi>
            </figcaption>
          )}
        </figure>
      ))}
    </div>
  );
}
