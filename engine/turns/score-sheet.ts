// The text form that chess's PGN and draughts' PDN have in common: tags, a blank line, and the moves.

const MAX_LINE = 79;

/** A tag's value stays one quoted string on one line, whatever a player is called. */
const quoted = (value: string): string =>
  `"${value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/["\\]/g, '\\$&')}"`;

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.pop();
    if (line === undefined) lines.push(word);
    else lines.push(...(line.length + word.length < MAX_LINE ? [`${line} ${word}`] : [line, word]));
  }
  return lines;
}

/** `words` are the numbered moves and then the result. No line breaks inside one. */
export function writeScoreSheet(tags: Readonly<Record<string, string>>, words: readonly string[]): string {
  const head = Object.entries(tags).map(([name, value]) => `[${name} ${quoted(value)}]`);
  return [...head, '', ...wrapped(words), ''].join('\n');
}
