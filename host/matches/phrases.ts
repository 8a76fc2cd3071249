import type { Seat } from '../../engine/turns/contract.js';
import { Refusal } from '../http/refusal.js';
import type { ChatMessage, Phrase, Player } from '../wire/index.js';

// Between a child and a guest only a phrase passes, and in the host's own words: the text sent beside it could be anything.

const WORDS: Readonly<Record<Phrase, string>> = {
  goodGame: 'Good game',
  niceOne: 'Nice one',
  yourMove: 'Your move!',
  rematch: 'Rematch?',
};

/** The text to store for what a player sends. */
export function textFrom(sender: Player, text: string, phrase: Phrase | undefined): string {
  if (!sender.phrasesOnly) return text;
  if (!phrase)
    throw new Refusal(403, 'phrases-only', 'At this table you can send only the ready-made phrases.');
  return WORDS[phrase];
}

/** What a seat may read. A member may have been marked as a child after some of it was written. */
export function heardAt(
  seat: Seat,
  players: readonly Player[],
  messages: readonly ChatMessage[],
): ChatMessage[] {
  return messages.flatMap((message) => {
    if (message.by === seat || !players[seat]?.phrasesOnly || !players[message.by]?.phrasesOnly)
      return message;
    return message.phrase ? { ...message, text: WORDS[message.phrase] } : [];
  });
}
