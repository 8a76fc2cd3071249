import { parseSync, type ESTree } from 'vite';

type Node = ESTree.Node;

/** A function or method that only works out one expression. */
interface Formula {
  readonly parameters: readonly string[];
  readonly body: Node;
}

/** What a formula's parameters, and `this`, stand for at one call. */
type Bindings = ReadonlyMap<string, string>;

const PLAIN_NODES = new Set([
  'Identifier',
  'Literal',
  'ThisExpression',
  'MemberExpression',
  'BinaryExpression',
  'LogicalExpression',
  'ConditionalExpression',
  'ParenthesizedExpression',
]);

/** A method is known by its name alone, so that must not be one that a built-in object answers to. */
const BUILT_IN = [
  [],
  new Int32Array(),
  new Map(),
  new Set(),
  '',
  0,
  /./,
  Math,
  Object,
  Array,
  Number,
  JSON,
  () => 0,
].map((value): object => Object(value) as object);

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && 'type' in value;

/** In source order. A property's name is no variable, so it is left out. */
function childrenOf(node: Node): Node[] {
  if (node.type === 'MemberExpression' && !node.computed) return [node.object];
  const children: Node[] = [];
  for (const value of Object.values(node) as unknown[]) {
    if (Array.isArray(value)) children.push(...value.filter(isNode));
    else if (isNode(value)) children.push(value);
  }
  return children.sort((one, other) => one.start - other.start);
}

function within(node: Node): Node[] {
  const found = [node];
  for (const each of found) for (const child of childrenOf(each)) found.push(child);
  return found;
}

const namesIn = (node: Node): string[] =>
  within(node).flatMap((each) => (each.type === 'Identifier' ? [each.name] : []));

/** Every name that is declared inside a statement, with a few that are not. */
const localsOf = (statement: Node): string[] =>
  within(statement).flatMap((node) => {
    if ('params' in node)
      return [...node.params, ...('id' in node && node.id && node !== statement ? [node.id] : [])]
        .filter(isNode)
        .flatMap(namesIn);
    if (node.type === 'CatchClause') return node.param ? namesIn(node.param) : [];
    return node.type === 'VariableDeclaration' && node !== statement
      ? node.declarations.flatMap(({ id }) => namesIn(id))
      : [];
  });

function formulaOf(node: Node | null): Formula | undefined {
  if (!node || !('generator' in node) || node.generator || node.async || !node.body) return undefined;
  const [first] = node.body.type === 'BlockStatement' ? node.body.body : [];
  const body =
    node.body.type !== 'BlockStatement'
      ? node.body
      : first?.type === 'ReturnStatement'
        ? first.argument
        : null;
  const parameters = node.params.flatMap((each) => (each.type === 'Identifier' ? [each.name] : []));
  return body && parameters.length === node.params.length ? { parameters, body } : undefined;
}

const holdsData = ({ value }: ESTree.PropertyDefinition): boolean =>
  value?.type === 'NewExpression' || (value?.type === 'Literal' && typeof value.value === 'number');

/** Top-level functions by their names, and methods by theirs after a dot. */
function formulasIn(program: ESTree.Program): Map<string, Formula | undefined> {
  const formulas = new Map<string, Formula | undefined>();
  const note = (name: string, formula?: Formula) =>
    formulas.set(name, formulas.has(name) ? undefined : formula);
  for (const node of program.body) {
    if (node.type === 'FunctionDeclaration' && node.id) note(node.id.name, formulaOf(node));
    if (node.type === 'VariableDeclaration' && node.kind === 'const')
      for (const { id, init } of node.declarations)
        if (id.type === 'Identifier') note(id.name, formulaOf(init));
  }
  for (const node of within(program)) {
    if (!('key' in node) || node.key.type !== 'Identifier') continue;
    if (node.type === 'PropertyDefinition' && holdsData(node)) continue;
    const { name } = node.key;
    const isMethod =
      node.type === 'MethodDefinition' && node.kind === 'method' && !BUILT_IN.some((each) => name in each);
    note(`.${name}`, isMethod ? formulaOf(node.value) : undefined);
  }
  return formulas;
}

/**
 * Writes out each call of a formula in its place. JavaScript engines inline only so much into one function, and a
 * search that is made of small named steps runs far past that. A call is left alone unless both the formula and its
 * arguments have no effects, since then it cannot matter when or how often they are worked out.
 */
export function inlineFormulas(code: string): string {
  const { program } = parseSync('chunk.js', code);
  const formulas = formulasIn(program);

  function called({ callee }: ESTree.CallExpression): Formula | undefined {
    if (callee.type === 'Identifier') return formulas.get(callee.name);
    const isMethod = callee.type === 'MemberExpression' && !callee.computed && !callee.optional;
    return isMethod ? formulas.get(`.${callee.property.name}`) : undefined;
  }

  /** `taken` are the names that mean something else at the call, and `open` the formulas being written out. */
  function isPlain(node: Node, taken: ReadonlySet<string>, open: readonly Formula[] = []): boolean {
    if (!childrenOf(node).every((child) => isPlain(child, taken, open))) return false;
    if (node.type === 'UnaryExpression') return node.operator !== 'delete';
    if (node.type !== 'CallExpression') return PLAIN_NODES.has(node.type);
    const callee = code.slice(node.callee.start, node.callee.end);
    if (callee.startsWith('Math.')) return callee !== 'Math.random';
    const formula = called(node);
    if (!formula || open.includes(formula) || formula.parameters.length !== node.arguments.length)
      return false;
    if (taken.has(callee) || open.at(-1)?.parameters.includes(callee)) return false;
    const isHidden = (name: string) => taken.has(name) && !formula.parameters.includes(name);
    return !namesIn(formula.body).some(isHidden) && isPlain(formula.body, taken, [...open, formula]);
  }

  function written(node: Node, taken: ReadonlySet<string>, bindings: Bindings): string {
    const write = (child: Node) => written(child, taken, bindings);
    if (node.type === 'Identifier') return bindings.get(node.name) ?? node.name;
    if (node.type === 'ThisExpression') return bindings.get('this') ?? 'this';
    const formula =
      node.type === 'CallExpression' && (bindings.size > 0 || isPlain(node, taken)) && called(node);
    if (formula) {
      const inner = new Map(
        node.arguments.map((given, index) => [formula.parameters[index] ?? '', `(${write(given)})`]),
      );
      inner.set(
        'this',
        node.callee.type === 'MemberExpression' ? `(${write(node.callee.object)})` : 'undefined',
      );
      return `(${written(formula.body, taken, inner)})`;
    }
    let [text, from] = ['', node.start];
    // The two halves of `{ name }` are one piece of text.
    for (const child of node.type === 'Property' && node.shorthand ? [node.value] : childrenOf(node)) {
      if (
        child.start < from ||
        (child.type === 'Identifier' && bindings.size === 0) ||
        child.type === 'TemplateElement'
      )
        continue;
      text += code.slice(from, child.start) + write(child);
      from = child.end;
    }
    return text + code.slice(from, node.end);
  }

  return program.body
    .map((statement) => written(statement, new Set(localsOf(statement)), new Map()))
    .join('\n');
}
