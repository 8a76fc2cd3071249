import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './process.js';

/** @param {string[]} names */
export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** Only root may, and only where there is apt. @param {string[]} names */
export function installWithApt(...names) {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return false;
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  return (
    succeeds('apt-get', ['update', '-qq'], env) &&
    succeeds('apt-get', ['install', '-y', '-qq', ...names], env)
  );
}
