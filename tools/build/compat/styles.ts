import tooNew from './too-new.json' with { type: 'json' };

type Kind = keyof typeof tooNew.styles;

const TOO_NEW = new Set(
  Object.entries(tooNew.styles).flatMap(([kind, names]) => names.split(' ').map((name) => `${kind} ${name}`)),
);

/** A browser that skips one of these loses only polish. */
const HARMLESS = [
  'property text-wrap',
  'property text-size-adjust',
  'property scrollbar-width',
  'property scrollbar-color',
];

const found = (kind: Kind, pattern: RegExp, text: string): string[] =>
  [...text.matchAll(pattern)].map(([, name]) => `${kind} ${name}`);

function featuresOf(property: string, value: string): string[] {
  return [
    `property ${property}`,
    ...(value.match(/[\w-]+/g) ?? []).map((keyword) => `value ${property}:${keyword}`),
    ...found('function', /([\w-]+)\(/g, value),
    ...found('unit', /\b\d+([a-z]+)\b/g, value),
  ];
}

/**
 * What a style sheet uses that the oldest browsers lack, by line. It may do so inside `@supports`, or straight
 * after another value for the same property, which those browsers then keep.
 */
export function tooNewStyles(sheet: string): { line: number; feature: string }[] {
  const code = sheet.replace(/\/\*[^]*?\*\/|'[^']*'|"[^"]*"/g, (text) => text.replace(/[^\n]/g, ' '));
  const blocks: string[] = [];
  let previous = '';
  return [...code.matchAll(/\s*([^{};]*)([{};])/g)].flatMap(({ 0: whole, 1: text = '', 2: end, index }) => {
    const [, property = '', value = ''] = (end !== '{' && /^([\w-]+):([^]*)/.exec(text)) || [];
    const hasFallback = property !== '' && property === previous;
    previous = property;
    if (end === '{') blocks.push(text);
    const isOptional = hasFallback || blocks.some((block) => block.startsWith('@supports'));
    if (end === '}') blocks.pop();
    const used = property
      ? featuresOf(property, value)
      : text.startsWith('@')
        ? found('at-rule', /^@([\w-]+)/g, text)
        : found('selector', /:([\w-]+)/g, text);
    return used
      .filter((feature) => !isOptional && TOO_NEW.has(feature) && !HARMLESS.includes(feature))
      .map((feature) => ({ line: code.slice(0, index + whole.indexOf(text)).split('\n').length, feature }));
  });
}
