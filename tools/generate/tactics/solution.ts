import { positionAfter } from '../../../engine/puzzles/tactics/rules.js';
import type { Judgement } from '../../../engine/turns/judge.js';
import { isOnlyWin } from './proof.js';
import { weigh, type Ply, type Subject } from './subject.js';

const LONGEST_LINE = 9;

export interface Solution {
  readonly line: readonly Ply[];
  /** The depth at which Master's search first saw that the first move wins. */
  readonly depth: number;
}

/** The solver has just taken something, and stays well ahead whatever is taken back. */
function isPlain(subject: Subject, lead: Ply, ply: Ply, answer: Ply): boolean {
  const wanted = subject.plainGain + Math.max(0, -subject.leadIn(lead.before), subject.leadIn(lead.after));
  const ahead = -subject.leadIn(ply.after);
  return (
    ahead > subject.leadIn(ply.before) &&
    Math.min(ahead - subject.gainIn(ply.after), subject.leadIn(answer.after)) >= wanted
  );
}

/** The one way to win after `lead`, up to a mate or a plain gain; `null` if there is none or more than one. */
export function solutionAfter(subject: Subject, lead: Ply, likely: object): Solution | null {
  const effort = subject.findingEffort;
  const play = ({ after }: Ply, move: object): Ply => ({
    before: after,
    move,
    after: positionAfter(subject.game, after, move),
  });
  if (subject.isObvious(lead, play(lead, likely))) return null;
  if (!isOnlyWin(subject, lead.after, likely, effort)) return null;

  const line: Ply[] = [];
  const depths: Judgement[] = [];
  const solution = (): Solution => ({
    line,
    depth: 1 + (depths.findLast(({ score = 0 }) => score < subject.winning)?.depth ?? 0),
  });
  for (let last = lead; line.length < LONGEST_LINE && last.after.status.kind === 'playing';) {
    const isFirst = last === lead;
    const found = weigh(subject, last.after, {
      effort,
      ...(isFirst && { onDepth: (judgement) => depths.push(judgement) }),
    });
    const isOther = isFirst && subject.game.writeMove(found.best) !== subject.game.writeMove(likely);
    if (isOther || found.score < subject.winning) return null;
    const ply = play(last, found.best);
    line.push(ply);
    if (ply.after.status.kind === 'finished') return solution();
    if (!isFirst && !isOnlyWin(subject, ply.before, ply.move, effort)) return null;
    last = play(ply, found.line[1] ?? weigh(subject, ply.after, { effort }).best);
    const matesSoon = (found.winsIn ?? Infinity) < LONGEST_LINE;
    if (!matesSoon && isPlain(subject, lead, ply, last)) return solution();
    line.push(last);
  }
  return null;
}
