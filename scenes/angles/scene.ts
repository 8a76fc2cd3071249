import { vertexOf, type Angle } from '../../engine/puzzles/angles/figure.js';
import { route, stepOf } from '../../engine/puzzles/angles/hints.js';
import type { AnglesPuzzle } from '../../engine/puzzles/angles/puzzle.js';
import { isRelation } from '../../engine/puzzles/angles/relations.js';
import { HINTS_PER_STEP, type AnglesWork } from '../../engine/puzzles/angles/rules.js';
import { MAX_CITATIONS, MAX_DEGREES } from '../../engine/puzzles/angles/steps.js';
import type { PuzzleFrame } from '../puzzles/puzzle-scene.js';
import { contains, rectAround, type Point } from '../stage/geometry.js';
import type { Control } from '../stage/services.js';
import type { Means, Pan, Target } from '../stage/targets.js';
import type { ComposerReply } from './composer.js';
import { angleLabel } from './controls.js';
import { litBy } from './notebook.js';
import { claimText, degrees, hintText, refusalText, spoken, valueText, writtenLine } from './wording.js';
import { UNLIT, Worksheet } from './worksheet.js';

const VERTEX_SIZE = 40;
const ANGLE_SIZE = 26;

export class AnglesScene extends Worksheet {
  /** The digits came from a keyboard, so Enter sends them wherever the cursor rests. */
  private isTyping = false;
  /** The cursor is led along for everyone, but lights things only for those who steer it. */
  private isSteering = false;

  targets(): Target[] {
    const { panel, loupe } = this.arrangement;
    const keys = (panel?.keys ?? []).map(({ id, rect, label, disabled }) => ({
      id,
      rect,
      label,
      enabled: !disabled,
    }));
    const onFigure = loupe
      ? loupe
          .sectors()
          .map(({ angle, rect }) => ({ ...this.angleTarget(angle), id: `sector-${angle}`, rect }))
      : this.figureTargets();
    return [...this.notebook.targets(), ...onFigure, ...keys];
  }

  override onActivate({ id }: Target, means: Means): void {
    const { composer } = this;
    this.isSteering = means === 'cursor';
    const key = this.arrangement.panel?.keys.find((each) => each.id === id);
    const [kind, name = ''] = id.split('-');
    if (key) this.act(key.press, id.startsWith('key-') ? 'angles.digit' : 'angles.pick', means);
    else if (kind === 'vertex') this.act(() => composer.pickVertex(name), 'angles.pick', means);
    else if (kind === 'angle' || kind === 'sector')
      this.act(() => composer.tapAngle(name), 'angles.pick', means);
    else {
      this.lit = this.notebook.litBy(id) ?? UNLIT;
      this.notebook.reveal(id);
      this.refresh();
    }
  }

  override onRefuse({ id }: Target): void {
    const { t } = this.services;
    const { draft } = this.composer;
    const angle = id.slice(-3);
    const value = this.composer.proof.known.get(angle);
    if (typeof value === 'number')
      this.desk.say({ text: t('refused.known', { angle: valueText(angle, value) }), tone: 'plain' });
    else if (id === 'solve' && 'claim' in draft)
      this.desk.say({
        text: t(isRelation(draft.claim) ? 'refused.noEquation' : 'refused.tooFewEquations'),
        tone: 'plain',
      });
  }

  override onBackdrop(): void {
    if (this.arrangement.loupe) this.act(() => this.composer.back(), 'angles.pick', 'touch');
  }

  override onPoint(target: Target | null, means: Means): void {
    const pointed =
      means === 'mouse' || (means === 'cursor' && this.isSteering) ? (target?.id ?? null) : null;
    if (pointed === this.pointed) return;
    this.pointed = pointed;
    if (pointed && means === 'cursor') this.notebook.reveal(pointed);
    this.repaint();
    this.changed();
  }

  override onPan({ point, by }: Pan): void {
    this.scroll(point, -by.y);
  }

  /** The wheel arrives as a zoom. */
  override onZoom(factor: number, centre: Point): void {
    this.scroll(centre, -Math.log(factor) * 300 * this.arrangement.unit);
  }

  override onControl({ phase, action, code, ctrl }: Control): boolean {
    this.isSteering ||= action !== null && action !== 'back';
    if (phase === 'release' || ctrl || !this.isWorking) return false;
    const { composer } = this;
    const { draft } = composer;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code ?? '')?.[1];
    const isEraser = code === 'Backspace' || code === 'Delete';
    // With Num Lock off, the number pad is arrows.
    if (digit && action === null) {
      if (phase === 'press') this.act(() => composer.type(digit), 'angles.digit', 'cursor');
      this.isTyping = true;
    } else if (draft.stage === 'value' && (draft.digits || this.isTyping) && isEraser) {
      // One too many must not step back, where the next digits would be taken for the answer.
      this.act(() => composer.erase(), 'angles.digit', 'cursor');
    } else if (draft.stage === 'value' && this.isTyping && action === 'confirm') {
      if (phase === 'press') this.act(() => composer.enter(), 'angles.pick', 'cursor');
    } else if (action === 'back' && draft.stage !== 'idle') {
      if (phase === 'press') this.act(() => composer.back(), 'angles.pick', 'cursor');
    } else {
      if (action || code === 'Tab') this.isTyping = false;
      return false;
    }
    return true;
  }

  protected hint(): void {
    const { composer, services } = this;
    const { chase, proof } = composer;
    const [rule] = route(chase, this.frame.puzzle.level, [...proof.known.keys()]);
    if (!rule) return;
    const { conclusion } = rule;
    // The stage reached is kept on the device, so that a reload does not charge for it again.
    const reached = String(services.draft.read()).split(' ');
    const stage = reached[0] === conclusion ? Number(reached[1]) + 1 : 1;
    const text = hintText(services.t, chase, proof.known, rule, stage);
    services.draft.write(stage < HINTS_PER_STEP ? `${conclusion} ${stage}` : null);
    services.sound('puzzles.hint');
    this.desk.charge('hints');
    if (stage >= HINTS_PER_STEP) this.desk.write(composer.withStep(stepOf(chase, rule)));
    else {
      this.lit =
        stage === 1 ? UNLIT : litBy({ parts: rule.parts, equations: rule.equation ? [rule.equation] : [] });
      const { draft } = composer;
      if (!('claim' in draft) || draft.claim !== conclusion) {
        if (isRelation(conclusion)) composer.pickFact(conclusion);
        else composer.pickAngle(conclusion);
      }
      this.refresh();
    }
    this.leadCursor();
    this.desk.say({ text, tone: 'hint' });
  }

  protected advance(previous: PuzzleFrame<AnglesPuzzle, AnglesWork>): void {
    const { work } = this.frame;
    if (work === previous.work) return this.refresh();
    this.composer.follow(work);
    const newest =
      work.steps.length > previous.work.steps.length ? this.composer.proof.lines.at(-1) : undefined;
    if (!this.isWorking) this.services.draft.write(null);
    this.lit = newest && this.isWorking ? litBy(newest) : UNLIT;
    this.rewrite();
    this.refresh();
    if (newest) this.play('filled', 260);
  }

  private figureTargets(): Target[] {
    const { composer, drawing } = this;
    const { topology } = composer.chase;
    const { t } = this.services;
    const angles = topology.angles.filter((angle) => topology.isSimple(angle) || drawing.isMarked(angle));
    const size = Math.min(VERTEX_SIZE * this.screen.uiScale, VERTEX_SIZE * drawing.scale);
    const vertices = topology.letters
      .filter((letter) => composer.anglesAt(letter).length > 0)
      .map((letter) => ({
        id: `vertex-${letter}`,
        rect: rectAround(drawing.vertexPoint(letter), size),
        label: t('vertex', { vertex: letter }),
        enabled: this.isWorking,
        round: true,
      }));
    // Labels lie on top of bare angles, and vertices on top of all.
    const marked = (angle: Angle) => Number(drawing.isMarked(angle));
    return [
      ...angles.sort((a, b) => marked(a) - marked(b)).map((angle) => this.angleTarget(angle)),
      ...vertices,
    ];
  }

  private angleTarget(angle: Angle): Target {
    const { composer, drawing } = this;
    const { draft } = composer;
    return {
      id: `angle-${angle}`,
      rect: rectAround(drawing.anglePoint(angle), ANGLE_SIZE * drawing.scale),
      label: angleLabel(this.services.t, composer, angle),
      enabled: this.isWorking && (composer.isCiting || !composer.proof.known.has(angle)),
      selected: 'claim' in draft && draft.claim === angle,
      round: true,
    };
  }

  private scroll(at: Point, distance: number): void {
    const { notebook } = this.arrangement.regions;
    if (!notebook || !contains(notebook, at)) return;
    this.notebook.scrollBy(distance);
    this.repaint();
    this.changed();
  }

  /** Runs one input through the composer, and shows, sounds and says what came of it. */
  private act(input: () => ComposerReply | void, cue: string, means: Means): void {
    const before = this.composer.draft;
    const outcome = input();
    if (outcome) this.settle(outcome);
    else this.services.sound(cue);
    const { draft } = this.composer;
    const movedOn =
      draft.stage !== before.stage || ('claim' in draft && 'claim' in before && draft.claim !== before.claim);
    if (movedOn) {
      this.page = 0;
      this.isTyping = false;
      if (means !== 'cursor') this.pointed = null;
      if (!outcome && before.stage === 'idle') this.lit = UNLIT;
    }
    this.refresh();
    if (draft.stage === 'vertex' && draft !== before) this.play('opened', 180);
    if (movedOn) this.leadCursor();
    if (!outcome && draft !== before) this.announceDraft();
  }

  private settle(outcome: NonNullable<ComposerReply>): void {
    const { t } = this.services;
    if (outcome.kind === 'write') return this.write(outcome.work);
    if (outcome.kind === 'wrongAnswer') this.desk.charge('tries');
    const text =
      outcome.kind === 'refused'
        ? refusalText(t, outcome.refusal, outcome.claim, outcome.theorem)
        : outcome.kind === 'wrongAnswer'
          ? t('refused.wrongAnswer', {
              angle: claimText(this.composer.target),
              value: degrees(outcome.value),
            })
          : t(`refused.${outcome.kind}`, { degrees: MAX_DEGREES, equations: MAX_CITATIONS });
    this.services.sound('puzzles.wrong');
    this.desk.say({ text, tone: 'bad' });
    this.play('shaken', 280);
  }

  private write(work: AnglesWork): void {
    const { t } = this.services;
    const isStep = work.steps !== this.frame.work.steps;
    this.desk.write(work);
    const line = this.composer.proof.lines.at(-1);
    if (!isStep || !line || !this.isWorking) return;
    const { statement, reason } = writtenLine(t, line);
    this.services.sound('angles.step');
    this.desk.say({ text: t('accepted', { statement, reason }), tone: 'good' });
  }

  /** Puts the cursor where the next choice is made. */
  private leadCursor(): void {
    const { draft, target } = this.composer;
    const keys = this.arrangement.panel?.keys ?? [];
    const chip = keys.find(({ id, disabled }) => !disabled && /^(theorem|angle|fact)-|^cite$/.test(id));
    if (!this.isWorking) this.moveCursor('proved');
    else if (draft.stage === 'idle') this.moveCursor(`vertex-${vertexOf(target)}`);
    else this.moveCursor(draft.stage === 'value' ? 'key-5' : (chip?.id ?? 'back'));
  }

  private announceDraft(): void {
    const { title = '', entry = '', prompt = '', chips = [] } = this.arrangement.controls ?? {};
    const place = this.composer.draft.stage === 'place' ? (chips[0]?.text ?? '') : '';
    this.services.announce(spoken(this.services.t, `${title} ${entry} ${prompt} ${place}`));
  }
}
