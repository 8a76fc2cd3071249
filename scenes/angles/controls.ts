import { at } from '../../engine/core/lists.js';
import type { Angle } from '../../engine/puzzles/angles/figure.js';
import type { Application } from '../../engine/puzzles/angles/library/index.js';
import { fewestCitations } from '../../engine/puzzles/angles/steps.js';
import type { Theorem } from '../../engine/puzzles/angles/theorems.js';
import type { IconName } from '../stage/icons.js';
import type { Words } from '../stage/services.js';
import type { Composer, Draft, ComposerReply } from './composer.js';
import { claimText, degrees, equationText, spoken, theoremName, valueText } from './wording.js';

/** A button under the figure, before it is given a place. */
export interface Key {
  readonly id: string;
  readonly label: string;
  readonly text?: string;
  readonly icon?: IconName;
  /** Drawn small beside the text, and lit on the figure while the key is pointed at. */
  readonly angle?: Angle;
  readonly application?: Application;
  readonly look?: 'primary' | 'quiet' | 'cited';
  readonly disabled?: boolean;
  /** Has no bearing on the step in hand, so it goes last where the chips take several pages. */
  readonly remote?: boolean;
  readonly press: () => ComposerReply | void;
}

/** What one stage of a step offers: a line of text between keys, over a number pad or a list of chips. */
export interface Controls {
  readonly lead?: Key;
  readonly title: string;
  /** The digits typed, shown on a blank after the title. */
  readonly entry?: string;
  readonly prompt?: string;
  readonly trail: readonly Key[];
  readonly pad: readonly Key[];
  readonly chips: readonly Key[];
}

const NONE = { trail: [], pad: [], chips: [] };

export function angleLabel(t: Words, composer: Composer, angle: Angle): string {
  const value = composer.proof.known.get(angle);
  if (typeof value === 'number') return spoken(t, valueText(angle, value));
  return spoken(
    t,
    t(angle === composer.target ? 'angle.wanted' : 'angle.unknown', { angle: claimText(angle) }),
  );
}

export function controlsFor(t: Words, composer: Composer): Controls {
  const { draft } = composer;
  const lead: Key = {
    id: 'back',
    icon: 'back',
    label: t('keys.back'),
    look: 'quiet',
    press: () => composer.back(),
  };
  const theorems = composer.chips.map((theorem) => theoremChip(t, composer, theorem));
  switch (draft.stage) {
    case 'idle':
      return { ...NONE, title: '', prompt: t('ask.angle'), trail: startKeys(t, composer) };
    case 'vertex': {
      const chips = composer.anglesAt(draft.vertex).map((angle) => angleChip(t, composer, angle));
      return { ...NONE, lead, title: '', prompt: t('ask.vertex', { vertex: draft.vertex }), chips };
    }
    case 'value': {
      const notes: Key = { ...lead, icon: 'list', label: t('keys.notebook') };
      const pad = padKeys(t, composer, draft.digits);
      return { ...NONE, lead: notes, title: `${claimText(draft.claim)} =`, entry: draft.digits, pad };
    }
    case 'theorem':
      return {
        ...NONE,
        lead,
        title: aimText(draft),
        prompt: t('ask.theorem'),
        chips: [...theorems, jointChip(t, composer, 'joint')],
      };
    case 'fact': {
      const chips = composer.openFacts.map((fact): Key => ({
        id: `fact-${fact}`,
        text: claimText(fact),
        label: spoken(t, claimText(fact)),
        press: () => composer.pickFact(fact),
      }));
      return { ...NONE, lead, title: '', prompt: t('ask.fact'), chips };
    }
    case 'converse': {
      const mayGather = !draft.cited && composer.anglesFor(draft.claim).length > 0;
      const chips = mayGather ? [...theorems, jointChip(t, composer, 'jointFact')] : theorems;
      return { ...NONE, lead, title: aimText(draft), prompt: t('ask.theorem'), chips };
    }
    case 'joint':
      return { ...jointControls(t, composer, draft, theorems), lead };
    case 'place':
      return { ...placeControls(t, composer, draft), lead };
  }
}

function startKeys(t: Words, composer: Composer): Key[] {
  const { target, answer } = composer;
  const fact: Key = {
    id: 'facts',
    text: t('keys.fact'),
    label: t('keys.factLabel'),
    press: () => composer.listFacts(),
  };
  const wanted: Key = {
    id: 'target',
    text: answer === null ? t('keys.answer') : claimText(target),
    label: angleLabel(t, composer, target),
    look: 'primary',
    press: () => composer.pickAngle(target),
  };
  return composer.openFacts.length > 0 ? [fact, wanted] : [wanted];
}

const aimText = ({ claim, value }: { claim: string; value?: number }): string =>
  value === undefined ? claimText(claim) : valueText(claim, value);

const jointChip = (t: Words, composer: Composer, words: 'joint' | 'jointFact'): Key => ({
  id: 'joint',
  text: t(`keys.${words}`),
  label: t(`keys.${words}Label`),
  look: 'quiet',
  press: () => composer.startJoint(),
});

const theoremChip = (t: Words, composer: Composer, theorem: Theorem): Key => ({
  id: `theorem-${theorem}`,
  text: t(`theorems.${theorem}.chip`),
  label: theoremName(t, theorem),
  remote: composer.draft.stage === 'theorem' && !composer.touches(theorem, composer.draft.claim),
  press: () => composer.pickTheorem(theorem),
});

function angleChip(t: Words, composer: Composer, angle: Angle): Key {
  const value = composer.proof.known.get(angle);
  const isKnown = typeof value === 'number';
  return {
    id: `angle-${angle}`,
    text: isKnown ? `${angle} ${degrees(value)}` : angle,
    label: angleLabel(t, composer, angle),
    angle,
    disabled: isKnown,
    press: () => composer.pickAngle(angle),
  };
}

/** In reading order for three keys a row; `arrange` reorders them for six. */
function padKeys(t: Words, composer: Composer, digits: string): Key[] {
  const digit = (text: string): Key => ({
    id: `key-${text}`,
    text,
    label: text,
    press: () => composer.type(text),
  });
  return [
    ...[...'123456789'].map(digit),
    { id: 'key-erase', icon: 'erase', label: t('keys.erase'), look: 'quiet', press: () => composer.erase() },
    digit('0'),
    {
      id: 'key-enter',
      icon: 'check',
      label: t('keys.enter'),
      look: 'primary',
      disabled: digits === '',
      press: () => composer.enter(),
    },
  ];
}

function jointControls(
  t: Words,
  composer: Composer,
  draft: Extract<Draft, { stage: 'joint' }>,
  theorems: Key[],
): Controls {
  const cited = draft.cited.map((application, index): Key => {
    const text = `${index + 1}. ${equationText(application.equation)}`;
    const label = spoken(t, t('keys.uncite', { equation: text }));
    return {
      id: `cited-${index + 1}`,
      text,
      label,
      icon: 'close',
      look: 'cited',
      application,
      press: () => composer.uncite(index),
    };
  });
  const solve: Key = {
    id: 'solve',
    icon: 'check',
    label: t('keys.solve'),
    look: 'primary',
    disabled: cited.length < fewestCitations(draft.claim),
    press: () => composer.submitJoint(),
  };
  return {
    ...NONE,
    title: aimText(draft),
    prompt: t(draft.value === undefined ? 'ask.jointFact' : 'ask.joint'),
    trail: [solve],
    chips: [...cited, ...theorems],
  };
}

function placeControls(
  t: Words,
  composer: Composer,
  { places, index }: Extract<Draft, { stage: 'place' }>,
): Controls {
  const turn = (id: 'back' | 'forward', by: number): Key => ({
    id: `place-${id}`,
    icon: id,
    label: t(`keys.place.${id}`),
    disabled: places.length < 2,
    press: () => composer.turnPlace(by),
  });
  const { theorem, equation } = at(places, index);
  const text = equationText(equation);
  const label = spoken(t, t('keys.cite', { equation: text }));
  const cite: Key = { id: 'cite', text, icon: 'plus', label, look: 'primary', press: () => composer.cite() };
  const prompt = t('ask.place', { number: index + 1, total: places.length });
  return {
    ...NONE,
    title: t(`theorems.${theorem}.chip`),
    prompt,
    trail: [turn('back', -1), turn('forward', 1)],
    chips: [cite],
  };
}
