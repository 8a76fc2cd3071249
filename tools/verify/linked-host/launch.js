// Runs the linked host from V8's code cache, which Node 20 offers only to a script. A host that ends in peace adds
// whatever it had to compile.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';

const WORTH_WRITING = 1.02;

const [filename = ''] = process.argv.splice(2, 1);
const cache = `${filename}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
process.on('exit', () => {
  const compiled = script.createCachedData();
  if (compiled.length < (cachedData?.length ?? 0) * WORTH_WRITING) return;
  writeFileSync(`${cache}.${process.pid}`, compiled);
  renameSync(`${cache}.${process.pid}`, cache);
});
/** @type {unknown} */
const start = script.runInThisContext();
if (typeof start === 'function') Reflect.apply(start, undefined, [createRequire(import.meta.url)]);
