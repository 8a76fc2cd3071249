import { at } from '../../../engine/core/lists.js';
import type { FeedEvent } from '../../../engine/turns/contract.js';
import type { ChatMessage } from '../../../host/wire/index.js';
import type { Told } from '../../../scenes/turns/look.js';
import type { TableState } from '../table/table.js';
import type { Kit } from './kit.js';

export interface CommsLine extends Told {
  readonly key: string;
  /** A player typed it. */
  readonly chat?: boolean;
  /** For a move: the position after it. */
  readonly ply?: number;
}

/** A ready-made phrase is read in the reader's language. */
export const messageText = ({ t }: Kit, { text, phrase }: ChatMessage): string =>
  phrase ? t(`comms.phrases.${phrase}`) : text;

type Happenings = Pick<TableState, 'feed' | 'messages' | 'options' | 'names' | 'view'>;

// Wording hundreds of moves afresh on every move would be felt on a slow phone.
const told = new WeakMap<FeedEvent, { t: Kit['t']; count: number; lines: readonly Told[] }>();

function tell({ look, t }: Kit, story: Happenings, event: FeedEvent, count: number): readonly Told[] {
  const known = told.get(event);
  if (known?.t === t && known.count === count) return known.lines;
  const { options, names, view, feed } = story;
  const lines = look.tell(event, { t, options, names, view, feed, count });
  told.set(event, { t, count, lines });
  return lines;
}

/** The first of the moves that share a line with the one at `index`. A list that began later would count them wrongly. */
export function lineStart({ look }: Kit, feed: Happenings['feed'], index: number): number {
  let start = Math.max(0, index);
  while (start > 0 && look.folds?.(at(feed, start - 1), at(feed, start))) start--;
  return start;
}

/** The lines of the moves from index `from` on, with each message after the move that it followed. */
export function commsLines(kit: Kit, story: Happenings, from: number): CommsLine[] {
  const { feed, messages } = story;
  const lines: CommsLine[] = [];
  // A takeback can leave a message behind a move that is no longer there.
  const saidAfter = (moves: number) =>
    messages.filter(({ afterMove }) => Math.min(afterMove, feed.length) === moves);
  const addChat = (moves: number) =>
    lines.push(
      ...saidAfter(moves).map((message) => ({
        key: `said-${message.id}`,
        by: message.by,
        text: messageText(kit, message),
        chat: true,
      })),
    );
  addChat(from);
  let count = 0;
  feed.slice(from).forEach((event, offset) => {
    const index = from + offset;
    const next = feed[index + 1];
    count++;
    if (next && kit.look.folds?.(event, next) && saidAfter(index + 1).length === 0) return;
    lines.push(
      ...tell(kit, story, event, count).map((line, part) => ({
        ...line,
        key: `${index - count}-${part}`,
        ply: index + 1,
      })),
    );
    count = 0;
    addChat(index + 1);
  });
  return lines;
}
