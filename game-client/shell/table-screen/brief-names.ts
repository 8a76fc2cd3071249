const LONGEST = 20;

/** Names for a sentence in a small space: a long one goes by its first word, unless another begins the same. */
export function briefNames(names: readonly string[]): string[] {
  const firstWords = names.map((name) => name.split(' ', 1).join());
  return names.map((name, seat) => {
    const first = firstWords[seat] ?? name;
    const isTelling = firstWords.indexOf(first) === firstWords.lastIndexOf(first);
    return name.length > LONGEST && isTelling ? first : name;
  });
}
