import { readFileSync } from 'node:fs';

/** @type {{ scripts: { globals: string, patterns: string, members: Record<string, string> } }} */
const { scripts } = JSON.parse(readFileSync(new URL('too-new.json', import.meta.url), 'utf8'));

/** Where one of these is missing it reads as `undefined`, which its users allow for. */
const HARMLESS = ['Gamepad.vibrationActuator', 'Navigator.wakeLock', 'Notification.tag'];

const GLOBALS = new Set(scripts.globals.split(' '));
/** For each member's name, the interfaces in which it is too new. @type {Map<string, string[]>} */
const OWNERS = new Map();
for (const [owner, members] of Object.entries(scripts.members))
  for (const member of members.split(' ')) OWNERS.set(member, [...(OWNERS.get(member) ?? []), owner]);
const PATTERNS = Object.entries({ lookbehind_assertion: /\(\?<[=!]/, modifier: /\(\?[ims-]+:/ }).filter(
  ([name]) => scripts.patterns.split(' ').includes(name),
);

/** Its own name and those that it inherits. @param {import('typescript').Type} type @returns {string[]} */
function namesOf(type) {
  const parts = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name.replace(/^Readonly|Constructor$/, '') ?? '', ...parts.flatMap(namesOf)];
}

/** @type {import('eslint').Rule.RuleModule} */
const oldestBrowsers = {
  meta: {
    schema: false,
    messages: {
      tooNew: "The oldest browsers lack {{name}}. Do without it, or ask first with `'name' in` or `?.`.",
    },
  },
  create(context) {
    const { sourceCode } = context;
    /** @param {import('eslint').Rule.Node} node @param {string} name @param {string} [shown] */
    const report = (node, name, shown = name) => {
      const next = sourceCode.getTokenAfter(node)?.value;
      if (next !== '?.' && !sourceCode.text.includes(`'${name}' in `))
        context.report({ node, messageId: 'tooNew', data: { name: shown } });
    };
    return {
      MemberExpression(node) {
        const name = node.property.type === 'Identifier' && !node.computed ? node.property.name : '';
        const object = sourceCode.getText(node.object);
        if (OWNERS.get(`${name}_static`)?.includes(object)) report(node, name, `${object}.${name}`);
        // The name comes first, since asking for a type is the slow part.
        const owners = OWNERS.get(name);
        if (!owners) return;
        const names = namesOf(sourceCode.parserServices.getTypeAtLocation(node.object));
        const owner = owners.find((each) => names.includes(each) || each === object);
        if (owner && !HARMLESS.includes(`${owner}.${name}`)) report(node, name, `${owner}.${name}`);
      },
      Identifier(node) {
        if (!GLOBALS.has(node.name)) return;
        const use = sourceCode.getScope(node).references.find(({ identifier }) => identifier === node);
        const isType = node.parent.type.startsWith('TSType');
        if (use && !isType && !use.resolved?.defs.length) report(node, node.name);
      },
      Literal(node) {
        const source = 'regex' in node ? node.regex.pattern : '';
        for (const [name, pattern] of PATTERNS) if (pattern.test(source)) report(node, name);
      },
    };
  },
};

export const compat = { rules: { 'oldest-browsers': oldestBrowsers } };
