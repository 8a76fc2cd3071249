import { at } from '../../engine/core/lists.js';
import { chaseOf, type Chase } from '../../engine/puzzles/angles/chase.js';
import { checkStep, citationOf, type Refusal } from '../../engine/puzzles/angles/checker.js';
import { anglesIn, equationKey } from '../../engine/puzzles/angles/equation.js';
import { vertexOf, type Angle, type Letter } from '../../engine/puzzles/angles/figure.js';
import type { Claim } from '../../engine/puzzles/angles/inference.js';
import type { Application } from '../../engine/puzzles/angles/library/index.js';
import { replay, type Proof } from '../../engine/puzzles/angles/proof.js';
import type { AnglesPuzzle } from '../../engine/puzzles/angles/puzzle.js';
import { isRelation, type Relation } from '../../engine/puzzles/angles/relations.js';
import type { AnglesWork } from '../../engine/puzzles/angles/rules.js';
import { claimOf, MAX_CITATIONS, MAX_DEGREES, type Step } from '../../engine/puzzles/angles/steps.js';
import type { Theorem } from '../../engine/puzzles/angles/theorems.js';

interface Valued {
  readonly claim: Angle;
  readonly value: number;
}

/** What equations are gathered for: an angle's value or, with no value, a fact. */
interface Gathering {
  readonly claim: Claim;
  readonly value?: number;
  readonly cited: readonly Application[];
}

/** The step being put together. `stale` digits were refused, and the next one typed replaces them. */
export type Draft =
  | { readonly stage: 'idle' }
  | { readonly stage: 'vertex'; readonly vertex: Letter }
  | {
      readonly stage: 'value';
      readonly claim: Angle;
      readonly digits: string;
      readonly stale?: boolean;
      /** Equations that wait for the value to be corrected. */
      readonly cited?: readonly Application[] | undefined;
    }
  | ({ readonly stage: 'theorem' } & Valued)
  | { readonly stage: 'fact' }
  | { readonly stage: 'converse'; readonly claim: Relation; readonly cited?: readonly Application[] }
  | ({ readonly stage: 'joint' } & Gathering)
  | ({
      readonly stage: 'place';
      readonly places: readonly Application[];
      readonly index: number;
    } & Gathering);

/** What an input came to, beyond changing the draft. */
export type ComposerReply =
  | { readonly kind: 'write'; readonly work: AnglesWork }
  | { readonly kind: 'wrongAnswer'; readonly value: number }
  | { readonly kind: 'outOfRange' | 'tooManyEquations' }
  | { readonly kind: 'refused'; readonly refusal: Refusal; readonly claim: Claim; readonly theorem?: Theorem }
  | undefined;

const IDLE: Draft = { stage: 'idle' };
const MAX_DIGITS = 3;

/** Turns taps and keys into answers and steps. It knows nothing of the screen. */
export class Composer {
  readonly chase: Chase;
  draft: Draft = IDLE;
  proof: Proof;

  constructor(
    puzzle: AnglesPuzzle,
    private work: AnglesWork,
  ) {
    this.chase = chaseOf(puzzle);
    this.proof = replay(this.chase, work.steps);
    this.rest();
  }

  /** Takes up work that was written, undone or restarted. */
  follow(work: AnglesWork): void {
    const justAnswered = work.steps === this.work.steps && this.work.answer === null;
    this.work = work;
    this.proof = replay(this.chase, work.steps);
    if (justAnswered && this.canProve(this.target)) this.pickAngle(this.target);
    else this.rest();
  }

  get target(): Angle {
    return this.chase.problem.target;
  }

  get answer(): number | null {
    return this.work.answer;
  }

  /** The facts that converses can still add. */
  get openFacts(): Relation[] {
    const facts = new Set(this.chase.implied.converses.map(({ gives }) => gives));
    return [...facts].filter((fact) => !this.proof.known.has(fact));
  }

  /** The theorems that give an angle somewhere in the figure or, for a converse, a fact. */
  get chips(): Theorem[] {
    const wantsFact = this.draft.stage === 'converse';
    const fitting = this.chase.chain.rules.filter(({ conclusion }) => isRelation(conclusion) === wantsFact);
    return this.chase.theorems.filter((theorem) => fitting.some((rule) => rule.theorem === theorem));
  }

  /** Whether a theorem says anything, anywhere, about a claim. */
  touches(theorem: Theorem, claim: Claim): boolean {
    return this.chase.chain.rulesFor(claim).some((rule) => rule.theorem === theorem);
  }

  /** The angles that would show a fact by a converse. */
  anglesFor(fact: Relation): Angle[] {
    return this.chase.chain.rulesFor(fact).flatMap(({ equation }) => (equation ? anglesIn(equation) : []));
  }

  anglesAt(vertex: Letter): Angle[] {
    const { topology } = this.chase;
    const own = topology.angles.filter((angle) => vertexOf(angle) === vertex);
    return [
      ...own.filter((angle) => topology.isSimple(angle)),
      ...own.filter((angle) => !topology.isSimple(angle)),
    ];
  }

  /** While equations are being gathered, a tap on the figure looks for one there. */
  get isCiting(): boolean {
    return this.draft.stage === 'joint' || this.draft.stage === 'place';
  }

  pickVertex(vertex: Letter): ComposerReply {
    if (this.isCiting)
      return this.seekPlace(({ equation }) => anglesIn(equation).map(vertexOf).includes(vertex));
    const [only, second] = this.anglesAt(vertex);
    if (only && !second && !this.proof.known.has(only)) this.pickAngle(only);
    else this.draft = { stage: 'vertex', vertex };
    return undefined;
  }

  tapAngle(angle: Angle): ComposerReply {
    if (this.isCiting) return this.seekPlace(({ equation }) => anglesIn(equation).includes(angle));
    this.pickAngle(angle);
    return undefined;
  }

  pickAngle(claim: Angle): void {
    const value = claim === this.target ? this.answer : null;
    this.draft = value === null ? { stage: 'value', claim, digits: '' } : { stage: 'theorem', claim, value };
  }

  listFacts(): void {
    this.draft = { stage: 'fact' };
  }

  pickFact(claim: Relation): void {
    this.draft = { stage: 'converse', claim };
  }

  /** With no angle chosen, a digit begins the answer. */
  type(digit: string): void {
    if (this.draft.stage === 'idle' && this.answer === null) this.pickAngle(this.target);
    if (this.draft.stage !== 'value') return;
    const { claim, digits, stale, cited } = this.draft;
    const typed = ((stale ? '' : digits) + digit).replace(/^0+/, '');
    if (typed.length <= MAX_DIGITS) this.draft = { stage: 'value', claim, digits: typed, cited };
  }

  erase(): void {
    if (this.draft.stage !== 'value') return;
    this.draft = { ...this.draft, digits: this.draft.digits.slice(0, -1), stale: false };
  }

  enter(): ComposerReply {
    const { draft } = this;
    if (draft.stage !== 'value' || draft.digits === '') return undefined;
    const [claim, value] = [draft.claim, Number(draft.digits)];
    if (value <= MAX_DEGREES && claim !== this.target) {
      const { cited } = draft;
      this.draft = cited ? { stage: 'joint', claim, value, cited } : { stage: 'theorem', claim, value };
      return undefined;
    }
    if (value === this.chase.answer) return { kind: 'write', work: { ...this.work, answer: value } };
    // Clearing the digits keeps a second press of Enter from costing a second try.
    this.draft = { ...draft, digits: '' };
    return value > MAX_DEGREES ? { kind: 'outOfRange' } : { kind: 'wrongAnswer', value };
  }

  pickTheorem(theorem: Theorem): ComposerReply {
    const { draft } = this;
    if (draft.stage === 'theorem') return this.submit({ angle: draft.claim, value: draft.value, theorem });
    if (draft.stage === 'converse')
      return this.submit({
        fact: draft.claim,
        theorem,
        ...(draft.cited && { joint: draft.cited.map(citationOf) }),
      });
    return this.seekPlace((application) => application.theorem === theorem);
  }

  startJoint(): void {
    const { draft } = this;
    if (draft.stage === 'theorem' || draft.stage === 'converse')
      this.draft = { ...draft, stage: 'joint', cited: [] };
  }

  turnPlace(by: number): void {
    if (this.draft.stage !== 'place') return;
    const { index, places } = this.draft;
    this.draft = { ...this.draft, index: (index + by + places.length) % places.length };
  }

  cite(): void {
    if (this.draft.stage !== 'place') return;
    const { claim, value, cited, places, index } = this.draft;
    this.draft = { stage: 'joint', claim, value, cited: [...cited, ...places.slice(index, index + 1)] };
  }

  uncite(index: number): void {
    if (this.draft.stage !== 'joint') return;
    this.draft = { ...this.draft, cited: this.draft.cited.filter((_, other) => other !== index) };
  }

  /** A fact still needs its converse named. */
  submitJoint(): ComposerReply {
    if (this.draft.stage !== 'joint') return undefined;
    const { claim, value, cited } = this.draft;
    if (value !== undefined) return this.submit({ angle: claim, value, joint: cited.map(citationOf) });
    this.draft = { stage: 'converse', claim, cited };
    return undefined;
  }

  /** One stage back. */
  back(): void {
    const { draft } = this;
    if (draft.stage === 'place')
      this.draft = { stage: 'joint', claim: draft.claim, value: draft.value, cited: draft.cited };
    else if (draft.stage === 'joint') {
      const { claim, value } = draft;
      this.draft = value === undefined ? { stage: 'converse', claim } : { stage: 'theorem', claim, value };
    } else if (draft.stage === 'converse') {
      const { claim, cited } = draft;
      this.draft = cited ? { stage: 'joint', claim, cited } : { stage: 'fact' };
    } else if (draft.stage === 'theorem' && draft.claim !== this.target) this.retype(draft);
    else this.draft = IDLE;
  }

  /** The work with a step that is known to hold. */
  withStep(step: Step): AnglesWork {
    const answer = 'angle' in step && step.angle === this.target ? step.value : this.answer;
    return { answer, steps: [...this.work.steps, step] };
  }

  /** Opens the applications that fit for choosing or, once some are open, goes on to the next that fits. */
  private seekPlace(fits: (application: Application) => boolean): ComposerReply {
    const { draft } = this;
    if (draft.stage === 'place') {
      const later = draft.places.map((_, step) => (draft.index + 1 + step) % draft.places.length);
      this.draft = { ...draft, index: later.find((index) => fits(at(draft.places, index))) ?? draft.index };
    } else if (draft.stage === 'joint') {
      if (draft.cited.length === MAX_CITATIONS) return { kind: 'tooManyEquations' };
      const fitting = this.chase.implied.applications.filter(fits);
      const places = [
        ...new Map(fitting.map((each) => [each.theorem + equationKey(each.equation), each])).values(),
      ];
      const wanted = isRelation(draft.claim) ? this.anglesFor(draft.claim) : [draft.claim];
      const bearing = ({ equation }: Application) =>
        anglesIn(equation).filter((angle) => wanted.includes(angle)).length;
      places.sort((a, b) => Number(a.extra ?? false) - Number(b.extra ?? false) || bearing(b) - bearing(a));
      if (places.length > 0) this.draft = { ...draft, stage: 'place', places, index: 0 };
    }
    return undefined;
  }

  private submit(step: Step): ComposerReply {
    const result = checkStep(this.chase, this.proof.known, step);
    if (!('reason' in result)) return { kind: 'write', work: this.withStep(step) };
    if (result.reason === 'arithmetic' && 'angle' in step)
      this.retype(
        { claim: step.angle, value: step.value },
        this.draft.stage === 'joint' ? this.draft.cited : undefined,
      );
    if (result.reason === 'spare' && this.draft.stage === 'converse') this.back();
    return {
      kind: 'refused',
      refusal: result,
      claim: claimOf(step),
      ...('theorem' in step && { theorem: step.theorem }),
    };
  }

  private retype({ claim, value }: Valued, cited?: readonly Application[]): void {
    this.draft = { stage: 'value', claim, digits: String(value), stale: true, cited };
  }

  private canProve(claim: Claim): boolean {
    const { known } = this.proof;
    return this.chase.chain.rulesFor(claim).some(({ premises }) => premises.every((each) => known.has(each)));
  }

  /** A fresh puzzle waits for its answer; anything further on waits for the next angle. */
  private rest(): void {
    if (this.answer === null && this.work.steps.length === 0) this.pickAngle(this.target);
    else this.draft = IDLE;
  }
}
