import { readdir, readFile } from 'node:fs/promises';
import { withinLine } from '../../engine/core/plain-text.js';
import { cut, newId } from '../support/text.js';
import { HOUR } from '../support/time.js';
import type { ChatMessage, Notice, Phrase, Player, PushMessage } from '../wire/index.js';
import type { MatchNews, News } from './news.js';

// The build copies the locales into dist/, so this path holds there too.
const LOCALES = new URL('../../assets/locales/', import.meta.url);
/** A push message holds 4 KiB, and a character takes up to four bytes. */
const MAX_LINE = 300;

type Outcome = NonNullable<Notice['outcome']>;
type Subjects = Record<Exclude<Notice['kind'], 'finished'> | Outcome, string>;

interface Words {
  sender: string;
  letter: string;
  test: string;
  subjects: Subjects;
  /** For more than two, where the others may be partners as well as opponents. */
  tableSubjects: Subjects;
  push: Record<Exclude<News['kind'], 'finished'> | Outcome | 'title' | 'roomTitle' | 'unquoted', string>;
}

export interface Letter {
  id: string;
  sender: string;
  subject: string;
  text: string;
}

export type Wording = Pick<PushMessage, 'title' | 'body' | 'lang' | 'path' | 'alerts'>;

const read = async <T>(language: string, namespace: string): Promise<T> =>
  JSON.parse(await readFile(new URL(`${language}/${namespace}.json`, LOCALES), 'utf8')) as T;

async function wordsFor(lang: string) {
  const language = (await readdir(LOCALES)).find((known) => lang.startsWith(known)) ?? 'en';
  return { language, words: await read<Words>(language, 'letters') };
}

/** In one pass, so that braces in someone's name stay braces. */
const fill = (template: string, values: Record<string, string>): string =>
  template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? '');

const listed = (names: string[], language: string) => new Intl.ListFormat(language).format(new Set(names));

async function namesIn({ to, opponent, players = [opponent], match }: MatchNews, language: string) {
  const { catalog } = await read<{ catalog: { name: string } }>(language, match.game);
  const { computer } = await read<{ computer: string }>(language, 'common');
  const nameOf = (player: Player) => (player.computer && !player.left ? computer : withinLine(player.name));
  return {
    name: withinLine(to.name),
    opponent: nameOf(opponent),
    others: listed(players.filter(({ id }) => id !== to.id).map(nameOf), language),
    game: catalog.name,
  };
}

/** Plain text only, so no name can become markup. */
export async function writeLetter(notice: Notice, lang: string, origin: string): Promise<Letter> {
  const { id, kind, outcome = 'drawn', players, match } = notice;
  const { language, words } = await wordsFor(lang);
  const names = await namesIn(notice, language);
  const subjects = players ? words.tableSubjects : words.subjects;
  const subject = fill(subjects[kind === 'finished' ? outcome : kind], names);
  const text = fill(words.letter, { ...names, subject, url: origin + match.path });
  return { id, sender: words.sender, subject, text };
}

export async function writeTestLetter(name: string, lang: string, url: string): Promise<Letter> {
  const { sender, letter, test: subject } = (await wordsFor(lang)).words;
  return { id: newId(), sender, subject, text: fill(letter, { name: withinLine(name), subject, url }) };
}

/** A one-tap phrase is read in the reader's language, as at the table. */
async function quoted({ text, phrase }: ChatMessage, language: string): Promise<string> {
  if (!phrase) return withinLine(text);
  return (await read<{ comms: { phrases: Record<Phrase, string> } }>(language, 'table')).comms.phrases[
    phrase
  ];
}

/** Without `mayQuote`, as on a device that others use too, a message's own words are left out. */
export async function writePush(news: News, lang: string, mayQuote: boolean): Promise<Wording> {
  const { language, words } = await wordsFor(lang);
  const { push } = words;
  const worded = (title: string, body: string, path: string): Wording => ({
    title: cut(title, MAX_LINE),
    body: cut(body, MAX_LINE),
    lang: language,
    path,
    alerts: news.kind !== 'message',
  });
  if (news.kind === 'room') {
    const names = news.people.map(({ name }) => withinLine(name));
    const body = fill(push.room, { others: listed(names, language) });
    return worded(push.roomTitle, body, `/games/room/${news.code}`);
  }
  if (news.kind === 'more-time') {
    const body = fill(push['more-time'], { name: withinLine(news.child.name) });
    return worded(words.sender, body, '/games/admin#children');
  }
  const { kind, outcome = 'drawn', message, left = 0, match } = news;
  const values = {
    ...(await namesIn(news, language)),
    text: message ? await quoted(message, language) : '',
    when: new Intl.RelativeTimeFormat(language).format(Math.max(1, Math.round(left / HOUR)), 'hour'),
  };
  const key = kind === 'finished' ? outcome : kind === 'message' && !mayQuote ? 'unquoted' : kind;
  return worded(fill(push.title, values), fill(push[key], values), match.path);
}

export async function writeTestPush(lang: string): Promise<Wording> {
  const { language, words } = await wordsFor(lang);
  return { title: words.sender, body: words.test, lang: language, path: '/games/', alerts: true };
}
