import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEW_ENOUGH, OLDEST_BROWSERS } from '../build/browsers.js';
import { commandLine } from '../setup/command/line.js';
import { installPeer } from '../setup/command/peers.js';
import { installed, root } from '../setup/process.js';

commandLine(`Usage: npm run generate -- compat

Writes tools/build/compat/too-new.json: what the oldest browsers lack, from MDN's browser-compat-data (CC0).`).parse(
  {},
);

const SOURCE = { name: '@mdn/browser-compat-data', version: '8.1.9' };

interface Support {
  version_added: string | false;
  version_removed?: string;
  partial_implementation?: true;
  flags?: unknown;
  prefix?: string;
  alternative_name?: string;
}

type Feature = { [name: string]: Feature | undefined } & {
  __compat?: { description?: string; support: Record<string, Support | Support[] | undefined> };
};

const { folder } = installPeer(SOURCE.name, SOURCE.version);
const data = JSON.parse(
  readFileSync(join(folder, 'node_modules', SOURCE.name, 'data.json'), 'utf8'),
) as Feature;
const featureAt = (path: string) =>
  path.split('.').reduce<Feature>((parent, name) => parent[name] ?? {}, data);

const partsOf = (feature: Feature): [string, Feature][] =>
  Object.entries(feature).filter((entry): entry is [string, Feature] => entry[0] !== '__compat');

/** The build adds the prefixes that a style needs, but none to a script. */
function firstVersion({ __compat }: Feature, browser: string, mayPrefix = false): number {
  const versions = [__compat?.support[browser] ?? []]
    .flat()
    // A partial way is "removed" in the version that completes it.
    .filter((way) => !way.version_removed || way.partial_implementation)
    .filter((way) => !way.flags && !way.alternative_name && (mayPrefix || !way.prefix))
    .map(({ version_added }) => parseFloat(String(version_added).replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

const isTooNew = (feature: Feature, mayPrefix = false): boolean =>
  feature.__compat !== undefined &&
  Object.entries(OLDEST_BROWSERS).some(([name, oldest]) => firstVersion(feature, name, mayPrefix) > oldest);

const tooNewIn = (feature: Feature, mayPrefix = false): string[] =>
  partsOf(feature).flatMap(([name, part]) => (isTooNew(part, mayPrefix) ? [name] : []));

const everyPartOf = (feature: Feature): [string, Feature][] =>
  partsOf(feature).flatMap((part) => [part, ...everyPartOf(part[1])]);

/** One line of the file for each key that has any names. */
const listed = (entries: [string, string[]][]) =>
  Object.fromEntries(entries.flatMap(([key, names]) => (names.length > 0 ? [[key, names.join(' ')]] : [])));

function scripts() {
  // What TypeScript does not declare cannot be written anyway.
  const libraries = ['dom', 'es5', 'es2020.intl', 'es2021.intl', 'es2022.intl', 'es2023.array'];
  const declared = new Set(
    libraries.flatMap(
      (name) => readFileSync(installed(`typescript/lib/lib.${name}.d.ts`), 'utf8').match(/\w+/g) ?? [],
    ),
  );
  const known = (names: string[]) => names.filter((name) => declared.has(name.replace(/_static$/, '')));
  const [api, builtins] = [featureAt('api'), featureAt('javascript.builtins')];
  const owners = [
    ...partsOf(api),
    ...partsOf(builtins),
    ...partsOf(featureAt('javascript.builtins.Intl')),
  ].filter(([name, owner]) => declared.has(name) && !isTooNew(owner));
  return {
    globals: known([api, builtins, featureAt('api.Window')].flatMap((owner) => tooNewIn(owner))).join(' '),
    patterns: tooNewIn(featureAt('javascript.regular_expressions')).join(' '),
    members: listed(
      owners.map(([name, owner]) => [name, known(tooNewIn(owner)).filter((member) => member !== name)]),
    ),
  };
}

/** A name with a maker's prefix is meant for one browser. */
const isStandard = (name: string): boolean => !name.startsWith('-');

function styles() {
  const codeIn = ({ __compat }: Feature) =>
    [...(__compat?.description ?? '').matchAll(/<code>([\w()-]+)<\/code>/g)].map(([, code = '']) => code);
  const functions = everyPartOf(featureAt('css.types')).filter(
    ([name, type]) => codeIn(type)[0] === `${name}()`,
  );
  const oldFunctions = functions.filter(([, type]) => !isTooNew(type, true)).map(([name]) => name);
  const units = partsOf(featureAt('css.types.length')).filter(([, unit]) => isTooNew(unit));
  const properties = featureAt('css.properties');
  const values = partsOf(properties).flatMap(([property, feature]) =>
    isTooNew(feature, true) ? [] : tooNewIn(feature, true).map((value) => `${property}:${value}`),
  );
  return listed([
    ['at-rule', tooNewIn(featureAt('css.at-rules'), true)],
    ['selector', tooNewIn(featureAt('css.selectors'), true).filter(isStandard)],
    ['property', tooNewIn(properties, true).filter(isStandard)],
    ['value', values.filter((value) => !value.includes('_'))],
    [
      'function',
      [...new Set(functions.map(([name]) => name))].filter((name) => !oldFunctions.includes(name)),
    ],
    ['unit', units.flatMap(([name, unit]) => (name.includes('_') ? codeIn(unit) : [name]))],
  ]);
}

for (const [browser, oldest] of Object.entries(OLDEST_BROWSERS)) {
  const since = Math.max(...NEW_ENOUGH.features.map((path) => firstVersion(featureAt(path), browser)));
  if (since !== oldest) throw new Error(`NEW_ENOUGH holds from ${browser} ${since} on, not from ${oldest}.`);
}

const table = {
  source: `${SOURCE.name} ${SOURCE.version}`,
  browsers: OLDEST_BROWSERS,
  styles: styles(),
  scripts: scripts(),
};
writeFileSync(join(root, 'tools/build/compat/too-new.json'), `${JSON.stringify(table, null, 2)}\n`);
