import type { Angle } from '../../engine/puzzles/angles/figure.js';
import type { AnglesPuzzle } from '../../engine/puzzles/angles/puzzle.js';
import { isRelation, membersOf } from '../../engine/puzzles/angles/relations.js';
import type { AnglesWork } from '../../engine/puzzles/angles/rules.js';
import { PAPER, paintPaper, sheetRect } from '../puzzles/paper.js';
import { PuzzleScene } from '../puzzles/puzzle-scene.js';
import { centreOf } from '../stage/geometry.js';
import { font } from '../stage/fonts.js';
import { blankCanvas, paintText, type Pen } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';
import { Composer } from './composer.js';
import { controlsFor, type Controls, type Key } from './controls.js';
import { Drawing, type Lit } from './drawing.js';
import { isLandscape, regionsOf, unitFor, type Regions } from './layout.js';
import { Loupe } from './loupe.js';
import { litBy, Notebook } from './notebook.js';
import { paintPanel } from './panel-painting.js';
import { arrange, panelHeight, type Panel, type Ruler } from './panel.js';
import { captions } from './wording.js';

export const UNLIT: Lit = { parts: [], angles: [] };

/** Where everything lies just now. */
interface Arrangement {
  readonly unit: number;
  readonly regions: Regions;
  readonly controls: Controls | undefined;
  readonly panel: Panel | undefined;
  readonly loupe: Loupe | undefined;
}

function newRuler(): Ruler {
  const pen = blankCanvas({ width: 1, height: 1 }, 1).getContext('2d');
  if (!pen) throw new Error('The browser gave no 2D canvas.');
  return (text, size) => {
    pen.font = font(size);
    return pen.measureText(text).width;
  };
}

/** What Angle Chase shows: the figure, the notebook and the keys, on one sheet of paper. */
export abstract class Worksheet extends PuzzleScene<AnglesPuzzle, AnglesWork> {
  /** The target under the mouse or the cursor. */
  protected pointed: string | null = null;
  /** What the last step or hint used. */
  protected lit: Lit = UNLIT;
  protected page = 0;
  private readonly ruler = newRuler();
  protected readonly notebook = new Notebook(this.ruler);
  private readonly motion = { drawn: 0, filled: 1, opened: 1, shaken: 1 };
  private made: { composer: Composer; drawing: Drawing } | undefined;
  private ink: Sheet | undefined;
  private arranged: Arrangement | undefined;

  protected get composer(): Composer {
    return this.parts.composer;
  }

  protected get drawing(): Drawing {
    return this.parts.drawing;
  }

  protected get arrangement(): Arrangement {
    return (this.arranged ??= this.arrange());
  }

  protected get isWorking(): boolean {
    return this.frame.phase === 'open' || this.frame.phase === 'answered';
  }

  protected layout(): void {
    const { uiScale } = this.screen;
    this.sheet().repaint((pen) => paintPaper(pen, sheetRect(this.screen, uiScale), uiScale));
    this.ink = this.sheet();
    const isFirst = this.motion.drawn === 0;
    Object.assign(this.motion, { drawn: 1, filled: 1, opened: 1, shaken: 1 });
    if (isFirst) this.rewrite();
    this.refresh();
    if (isFirst) this.play('drawn', 280);
  }

  /** Takes the composer's proof onto the figure and into the notebook. */
  protected rewrite(): void {
    this.drawing.show(this.composer.proof, this.composer.answer);
    this.notebook.write(this.services.t, this.composer, document.dir === 'rtl');
  }

  /** After any change of the draft or the work. */
  protected refresh(): void {
    this.arranged = this.arrange();
    this.repaint();
    this.changed();
  }

  protected repaint(): void {
    this.ink?.repaint((pen) => this.paint(pen));
  }

  protected play(motion: keyof Worksheet['motion'], duration: number): void {
    const step = (progress: number) => {
      this.motion[motion] = Math.max(progress, Number.EPSILON);
      this.repaint();
    };
    this.animate({ duration, step, ease: motion === 'shaken' ? 'Linear' : 'Cubic.easeOut' });
  }

  private get parts() {
    if (!this.made) {
      const composer = new Composer(this.frame.puzzle, this.frame.work);
      this.made = { composer, drawing: new Drawing(composer.chase) };
    }
    return this.made;
  }

  private get caption(): string {
    return captions(this.services.t, this.frame.puzzle.figure).join(this.services.t('semicolon'));
  }

  private arrange(): Arrangement {
    const { composer, drawing, notebook } = this;
    const { t } = this.services;
    const sheet = sheetRect(this.screen, this.screen.uiScale);
    const unit = unitFor(sheet, this.screen.uiScale);
    const style = { unit, ruler: this.ruler, tallPad: isLandscape(sheet) };
    const controls = this.isWorking ? controlsFor(t, composer) : undefined;
    const regions = regionsOf(sheet, unit, {
      controls: (width) => (controls ? panelHeight(controls, width, style) : 0),
      notebook: (width) => notebook.heightAt(width, unit),
      hasCaption: this.caption !== '',
    });
    drawing.fit(regions.figure);
    notebook.place(regions.notebook, unit);
    const pager = (page: number, pages: number): Key => ({
      id: 'more',
      text: `${page + 1}/${pages}`,
      icon: 'down',
      look: 'cited',
      label: t('keys.more', { page: page + 1, pages }),
      press: () => void (this.page = page + 1),
    });
    const { draft } = composer;
    const loupe =
      controls && draft.stage === 'vertex'
        ? new Loupe(composer, draft.vertex, drawing.vertexPoint(draft.vertex), regions.figure, unit)
        : undefined;
    return {
      unit,
      regions,
      controls,
      loupe,
      panel: controls && arrange(controls, regions.controls, style, this.page, pager),
    };
  }

  private get pointedAngle(): Angle | undefined {
    return /^(?:angle|sector)-(\w+)$/.exec(this.pointed ?? '')?.[1];
  }

  /** What is pointed at comes first, then what the draft is about, then the last step or hint. */
  private get highlighted(): Lit {
    const { draft } = this.composer;
    const key = this.arrangement.panel?.keys.find(({ id }) => id === this.pointed);
    const application = key?.application ?? (draft.stage === 'place' ? draft.places[draft.index] : undefined);
    if (application) return litBy({ parts: application.parts, equations: [application.equation] });
    const fact = /^fact-(.+)$/.exec(this.pointed ?? '')?.[1] ?? ('claim' in draft ? draft.claim : '');
    const lit = this.notebook.litBy(this.pointed) ?? this.lit;
    const pointed = this.arrangement.loupe ? undefined : this.pointedAngle;
    return {
      parts: [...new Set([...lit.parts, ...(isRelation(fact) ? membersOf(fact) : [])])],
      angles: [...lit.angles, ...(pointed ? [pointed] : [])],
    };
  }

  private paint(pen: Pen): void {
    const { unit, regions, controls, panel, loupe } = this.arrangement;
    const { drawn, filled, opened, shaken } = this.motion;
    const { draft } = this.composer;
    const chosen = controls && 'claim' in draft && !isRelation(draft.claim) ? draft.claim : undefined;
    this.drawing.paint(pen, { lit: this.highlighted, chosen, drawn, filled });
    if (regions.caption) {
      const style = { size: 14 * unit, colour: PAPER.blue, maxWidth: regions.caption.width - 12 * unit };
      const { x, y } = centreOf(regions.caption);
      paintText(pen, this.caption, { x, y: Math.max(y, this.drawing.top - 24 * unit) }, style);
    }
    loupe?.paint(pen, regions.figure, this.pointedAngle, opened);
    this.notebook.paint(pen, this.pointed);
    const shake = Math.sin(shaken * Math.PI * 6) * (1 - shaken) * 9 * unit;
    const { figure } = this.frame.puzzle;
    if (controls && panel) paintPanel(pen, controls, panel, { unit, figure, pointed: this.pointed, shake });
  }
}
