/** Reads a puzzle tool's arguments. A bad one ends the tool with its cause and the usage. */
export function commandLine(usage: string) {
  function refuse(message: string): never {
    console.error(`${message}\n${usage}`);
    process.exit(2);
  }

  function read<T>(parse: () => T): T {
    try {
      return parse();
    } catch (error) {
      return refuse(error instanceof Error ? error.message : String(error));
    }
  }

  /** The items that `names` asks for; all of them if it is empty. */
  function choose<T>(items: readonly T[], nameOf: (item: T) => string, names: readonly string[]): T[] {
    const known = items.map(nameOf);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) refuse(`There is no "${unknown}". Choose from ${known.join(', ')}.`);
    return items.filter((item) => names.length === 0 || names.includes(nameOf(item)));
  }

  return { refuse, read, choose };
}
