interface AwkwardText {
  typed: string;
  /** As the host stores it. */
  kept: string;
  /** As it stands in a letter or a score sheet. */
  written: string;
}

const text = (typed: string, kept = typed, written = kept): AwkwardText => ({ typed, kept, written });

/** Names and messages that something might take for more than text. */
export const AWKWARD_TEXTS: readonly AwkwardText[] = [
  text('<img src=x onerror="alert(1)"> &amp;'),
  text(`O'Neil "Tom" \\ \`x\`; -- ? :id`),
  text('{{url}} $t(x) $& %s {1} [Result "1-0"]'),
  text('=?utf-8?B?SGk=?='),
  text('a"]\r\nBcc: b@example.org\n\n.', 'a"] Bcc: b@example.org .'),
  text('one\u2028two\u0085three\u001b[2J\0four', 'one two three [2J four'),
  text('\u202eVera\u2066', undefined, 'Vera'),
  text('می\u200cخواهم\u200f!'),
  text('👨\u200d👩\u200d👧 🇮🇷 👍🏽'),
];
