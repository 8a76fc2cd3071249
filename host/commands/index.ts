import type { Config } from '../config/config.js';

interface Command {
  name: string;
  /** As the help shows it: `<needed>`, `[optional]`, or empty if it takes none. */
  argument: string;
  summary: string;
  /** `run` gives the lines to print, or throws a `StartError`. */
  load(): Promise<{ run(config: Config, argument?: string): Promise<string[]> }>;
}

export const commands: readonly Command[] = [
  {
    name: 'backup',
    argument: '[file]',
    summary: 'Copy the database, also while the host runs',
    load: () => import('./backup.js'),
  },
  {
    name: 'restore',
    argument: '<file>',
    summary: 'Replace the games with a backup, while the host is stopped',
    load: () => import('./restore.js'),
  },
  {
    name: 'downgrade',
    argument: '',
    summary: 'Put back the database from before the last upgrade, for the earlier version',
    load: () => import('./downgrade.js'),
  },
  {
    name: 'admin-link',
    argument: '[name]',
    summary: 'Print a sign-in link for a locked-out admin, also while the host runs',
    load: () => import('./admin-link.js'),
  },
];
