import { sum } from '../../engine/core/lists.js';
import { anglesIn } from '../../engine/puzzles/angles/equation.js';
import type { ProofLine } from '../../engine/puzzles/angles/proof.js';
import { PAPER } from '../puzzles/paper.js';
import { clamp, type Rect } from '../stage/geometry.js';
import { paintText, traceRounded, type Pen } from '../stage/painting.js';
import type { Words } from '../stage/services.js';
import type { Target } from '../stage/targets.js';
import type { Composer } from './composer.js';
import type { Lit } from './drawing.js';
import type { Ruler } from './panel.js';
import { isolated, rightToLeft, wrap } from './typesetting.js';
import { claimText, description, givenFacts, spoken, valueText, writtenLine } from './wording.js';

interface Entry {
  readonly id: string;
  /** Stands in the margin: a word or a step's number. */
  readonly mark: string;
  readonly statement: string;
  readonly reason?: string;
  readonly colour: string;
  readonly label: string;
  readonly lit?: Lit;
}

interface Row {
  readonly text: string;
  readonly isReason: boolean;
}

const STATEMENT = { size: 15, height: 19 };
const REASON = { size: 13, height: 16 };
const ENTRY_GAP = 6;
const PADDING = 8;
const NUMBER_WIDTH = 22;
/** How much of an entry just outside the window is offered to the cursor. */
const SLIVER = 6;

export const litBy = ({ parts, equations }: Pick<ProofLine, 'parts' | 'equations'>): Lit => ({
  parts,
  angles: equations.flatMap(anglesIn),
});

function entriesOf(t: Words, { chase, proof, answer, target }: Composer, mirrored: boolean): Entry[] {
  const facts = givenFacts(t, chase);
  const heading = (id: string, statement: string, colour: string, more = ''): Entry => {
    const mark = t(`notebook.${id}`);
    return { id, mark, statement, colour, label: spoken(t, `${mark} ${statement}. ${more}`) };
  };
  const fewest = chase.shortest.length;
  const tally = [
    t('notebook.steps', { count: proof.length }),
    ...(proof.length > fewest ? [t('notebook.shorter', { fewest })] : []),
  ];
  let counted = 0;
  const steps = proof.lines.map((line, index): Entry => {
    const { statement, reason } = writtenLine(t, line);
    const mark = line.used ? `${++counted}.` : '–';
    const label = spoken(t, `${line.used ? mark : t('notebook.unused')} ${statement}. ${reason}`);
    return {
      id: `step-${index + 1}`,
      mark,
      statement,
      reason,
      label,
      colour: line.used ? PAPER.pencil : PAPER.faint,
      lit: litBy(line),
    };
  });
  return [
    heading(
      'given',
      mirrored ? rightToLeft(facts.map(isolated).join(t('semicolon'))) : facts.join(t('semicolon')),
      PAPER.blue,
      description(t, chase),
    ),
    answer === null
      ? heading('find', claimText(target), PAPER.red)
      : heading('prove', valueText(target, answer), PAPER.red),
    ...steps,
    ...(proof.complete ? [heading('proved', tally.join(' '), PAPER.green)] : []),
  ];
}

/** The written side of the sheet: what is given, what is asked and the proof so far. It scrolls when full. */
export class Notebook {
  private entries: readonly Entry[] = [];
  private area: Rect | undefined;
  private set: readonly {
    entry: Entry;
    rows: readonly Row[];
    indent: number;
    top: number;
    height: number;
  }[] = [];
  private unit = 1;
  /** For a language that reads from the right, where the margin is on that side. */
  private mirrored = false;
  private offset = 0;
  /** The newest line stays in view until the reader scrolls away from it. */
  private followsEnd = false;

  constructor(private readonly ruler: Ruler) {}

  write(t: Words, composer: Composer, mirrored: boolean): void {
    this.mirrored = mirrored;
    this.entries = entriesOf(t, composer, mirrored);
    this.offset = 0;
    this.followsEnd = composer.proof.lines.length > 0;
  }

  heightAt(width: number, unit: number): number {
    return sum(this.typeset(width, unit).map(({ height }) => height)) + PADDING * unit;
  }

  place(area: Rect | undefined, unit: number): void {
    this.area = area;
    this.unit = unit;
    if (area) this.set = this.typeset(area.width, unit);
    if (area) this.offset = this.followsEnd ? this.overflow : Math.min(this.offset, this.overflow);
  }

  scrollBy(distance: number): void {
    this.offset = clamp(this.offset + distance, 0, this.overflow);
    this.followsEnd &&= this.offset === this.overflow;
  }

  reveal(id: string): void {
    const found = this.set.find(({ entry }) => entry.id === id);
    if (!found || !this.area) return;
    this.offset = Math.min(
      found.top,
      Math.max(this.offset, found.top + found.height + PADDING * this.unit - this.area.height),
    );
    this.scrollBy(0);
  }

  litBy(id: string | null): Lit | undefined {
    return this.entries.find((entry) => entry.id === id)?.lit;
  }

  targets(): Target[] {
    const { area, unit } = this;
    if (!area) return [];
    const bottom = area.y + area.height;
    const spans = this.set.map(({ entry, top, height }) => ({
      entry,
      from: this.yOf(top),
      to: this.yOf(top) + height,
    }));
    // The neighbours of the window are listed too, so that the cursor can pull them in.
    return spans
      .filter(
        (_, index) =>
          (spans[index + 1]?.to ?? Infinity) > area.y + SLIVER * unit &&
          (spans[index - 1]?.from ?? -Infinity) < bottom - SLIVER * unit,
      )
      .map(({ entry: { id, label }, from, to }) => {
        const y = clamp(from, area.y, bottom - SLIVER * unit);
        return {
          id,
          label,
          enabled: true,
          rect: { ...area, y, height: clamp(to, y + SLIVER * unit, bottom) - y },
        };
      });
  }

  paint(pen: Pen, pointed: string | null): void {
    const { area, unit, mirrored } = this;
    if (!area) return;
    const fromMargin = (distance: number) => area.x + (mirrored ? area.width - distance : distance);
    pen.save();
    traceRounded(pen, area, 6 * unit);
    pen.fillStyle = 'rgba(255,254,250,.92)';
    pen.fill();
    pen.strokeStyle = '#d9d2bd';
    pen.lineWidth = unit;
    pen.stroke();
    pen.clip();
    for (const { entry, rows, indent, top, height } of this.set) {
      let y = this.yOf(top) + (ENTRY_GAP / 2) * unit;
      pen.fillStyle = entry.id === pointed && entry.lit ? PAPER.amberWash : 'transparent';
      pen.fillRect(area.x, this.yOf(top), area.width, height);
      const style = {
        size: STATEMENT.size * unit,
        colour: entry.colour,
        align: mirrored ? 'right' : 'left',
        weight: 600,
      } as const;
      paintText(
        pen,
        mirrored ? rightToLeft(entry.mark) : entry.mark,
        { x: fromMargin(PADDING * unit), y: y + (STATEMENT.height / 2) * unit },
        style,
      );
      for (const { text, isReason } of rows) {
        const row = isReason ? REASON : STATEMENT;
        const colour = isReason || entry.colour === PAPER.faint ? PAPER.faint : PAPER.pencil;
        const maxWidth = area.width - 2 * PADDING * unit - indent;
        paintText(
          pen,
          text,
          { x: fromMargin(PADDING * unit + indent), y: y + (row.height / 2) * unit },
          { ...style, size: row.size * unit, colour, weight: isReason ? 400 : 500, maxWidth },
        );
        y += row.height * unit;
      }
    }
    if (this.overflow > 0) {
      const share = area.height / (area.height + this.overflow);
      const thumb = {
        x: fromMargin(area.width - 3.5 * unit) - 1.5 * unit,
        y: area.y + this.offset * share + 2 * unit,
        width: 3 * unit,
        height: area.height * share - 4 * unit,
      };
      traceRounded(pen, thumb, 2 * unit);
      pen.fillStyle = '#a59d88';
      pen.fill();
    }
    pen.restore();
  }

  private get overflow(): number {
    const content = sum(this.set.map(({ height }) => height)) + PADDING * this.unit;
    return Math.max(0, content - (this.area?.height ?? content));
  }

  private yOf(top: number): number {
    return (this.area?.y ?? 0) + (PADDING / 2) * this.unit + top - this.offset;
  }

  private typeset(width: number, unit: number) {
    let bottom = 0;
    return this.entries.map((entry) => {
      const indent = Math.max(NUMBER_WIDTH * unit, this.ruler(entry.mark, STATEMENT.size * unit) + 8 * unit);
      const rowsOf = (text: string | undefined, { size }: typeof REASON, isReason: boolean): Row[] =>
        text
          ? wrap(text, width - 2 * PADDING * unit - indent, (part) => this.ruler(part, size * unit)).map(
              (line) => ({ text: line, isReason }),
            )
          : [];
      const rows = [...rowsOf(entry.statement, STATEMENT, false), ...rowsOf(entry.reason, REASON, true)];
      const height =
        (ENTRY_GAP + sum(rows.map(({ isReason }) => (isReason ? REASON : STATEMENT).height))) * unit;
      bottom += height;
      return { entry, rows, indent, top: bottom - height, height };
    });
  }
}
