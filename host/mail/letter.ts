import { readdir, readFile } from 'node:fs/promises';
import { withinLine } from '../../engine/core/plain-text.js';
import type { Notice, Player } from '../wire/index.js';

// The build copies the locales into dist/, so this path holds there too.
const LOCALES = new URL('../../assets/locales/', import.meta.url);

interface MailWords {
  sender: string;
  letter: string;
  subjects: Subjects;
  /** For more than two, where the others may be partners as well as opponents. */
  tableSubjects: Subjects;
}

type Subjects = Record<Exclude<Notice['kind'], 'finished'> | NonNullable<Notice['outcome']>, string>;

const read = async <T>(language: string, namespace: string): Promise<T> =>
  JSON.parse(await readFile(new URL(`${language}/${namespace}.json`, LOCALES), 'utf8')) as T;

/** In one pass, so that braces in someone's name stay braces. */
const fill = (template: string, values: Record<string, string>): string =>
  template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? '');

/** Plain text only, so no name can become markup. */
export async function writeLetter(notice: Notice, lang: string, origin: string) {
  const { kind, outcome = 'drawn', to, opponent, players, match } = notice;
  const language = (await readdir(LOCALES)).find((known) => lang.startsWith(known)) ?? 'en';
  const words = await read<MailWords>(language, 'letters');
  const { catalog } = await read<{ catalog: { name: string } }>(language, match.game);
  const { computer } = await read<{ computer: string }>(language, 'common');
  const nameOf = (player: Player) => (player.computer && !player.left ? computer : withinLine(player.name));
  const others = players?.filter(({ id }) => id !== to.id) ?? [];
  const values = {
    name: withinLine(to.name),
    opponent: nameOf(opponent),
    others: new Intl.ListFormat(language).format(new Set(others.map(nameOf))),
    game: catalog.name,
  };
  const subject = fill(
    (players ? words.tableSubjects : words.subjects)[kind === 'finished' ? outcome : kind],
    values,
  );
  return {
    sender: words.sender,
    subject,
    text: fill(words.letter, { ...values, subject, url: origin + match.path }),
  };
}
