import { asInteger, asList, asObject, malformed } from '../../../engine/core/parse.js';
import { digestOf } from '../../../engine/shelf/trail.js';
import type { Match } from '../../../engine/turns/match.js';
import type { ExplainedReview } from '../../../engine/turns/explain.js';
import { memberKey } from '../../platform/session/session.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';

export const MOST_REVIEWS = 30;
/** A small share of the device's storage, which unfinished games need more. */
export const MOST_CHARACTERS = 300_000;
/** Raise it when a judge or the shape of a review changes, and every game is reviewed afresh. */
const EDITION = 6;

type Kept = readonly [name: string, review: unknown];

/** The same moves have the same review, whoever played them and however they came here. */
const nameOf = ({ game, options, plies }: Match): string =>
  digestOf(JSON.stringify([EDITION, game.id, options, plies.map(({ move }) => move)]));

/** The latest to be looked at comes first. */
function readAll(): Kept[] {
  const all = readJson(memberKey('reviews'));
  return Array.isArray(all) ? all.filter((entry): entry is Kept => Array.isArray(entry)) : [];
}

function parseReview({ game, plies }: Match, raw: unknown): ExplainedReview {
  const { chances, accuracy, slips, done } = asObject(raw, 'A review');
  asList(chances, 'The chances', plies.length + 1, plies.length + 1);
  asList(accuracy, 'The accuracies', 2, 2);
  for (const slip of asList(slips, 'The slips', 0, plies.length)) {
    const { ply, line, refutation } = asObject(slip, 'A slip');
    asInteger(ply, 'Its ply', 0, plies.length - 1);
    for (const moves of [line, refutation])
      for (const move of asList(moves, 'Its line', 1, Infinity)) game.parseMove(move);
  }
  if (done !== 1) throw malformed('The review is unfinished.');
  return raw as ExplainedReview;
}

/** One that cannot be read counts as none, and is worked out again. */
export function keptReview(match: Match): ExplainedReview | null {
  const name = nameOf(match);
  try {
    return parseReview(match, readAll().find(([kept]) => kept === name)?.[1]);
  } catch {
    return null;
  }
}

/** Those that have gone longest unread make room for it. */
export function keepReview(match: Match, review: ExplainedReview): void {
  const name = nameOf(match);
  const all: Kept[] = [[name, review], ...readAll().filter(([kept]) => kept !== name)];
  let room = MOST_CHARACTERS - 1;
  const fitting = all.filter((entry) => {
    const size = JSON.stringify(entry).length + 1;
    if (size > room) return false;
    room -= size;
    return true;
  });
  writeJson(memberKey('reviews'), fitting.slice(0, MOST_REVIEWS));
}
