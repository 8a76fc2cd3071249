const [RIGHT_TO_LEFT, OWN_DIRECTION, END] = ['\u2067', '\u2068', '\u2069'];

/** Keeps a formula or a phrase in its own direction, whatever stands round it. */
export const isolated = (text: string): string => OWN_DIRECTION + text + END;

export const rightToLeft = (text: string): string => RIGHT_TO_LEFT + text + END;

/** Breaks a text at spaces. Each line is painted alone, so an isolate that a break cuts is opened again. */
export function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  const lines: string[] = [];
  const open: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && measure(`${last} ${word}`) <= width)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(open.join('') + word);
    for (const [sign] of word.matchAll(/[\u2066-\u2069]/g)) {
      if (sign === END) open.pop();
      else open.push(sign);
    }
  }
  return lines;
}
