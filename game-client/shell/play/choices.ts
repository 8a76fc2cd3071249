import { useRef, useState } from 'preact/hooks';
import { memberKey } from '../../platform/session/session.js';
import { readChoices, writeJson } from '../../platform/storage/storage.js';

export type Choices = Readonly<Record<string, string>>;

/** What New game keeps its choices under. */
export const formChoicesName = (game: string): string => `form:${game}`;

/** A form's or a menu's choices, which come back as this member last left them. */
export function useChoices(name: string): [Choices, (key: string, id: string) => void] {
  const [choices, setChoices] = useState<Choices>(() => readChoices(memberKey(name)));
  // One press may make several choices before the next drawing.
  const latest = useRef(choices);
  const choose = (key: string, id: string) => {
    const next = (latest.current = { ...latest.current, [key]: id });
    writeJson(memberKey(name), next);
    setChoices(next);
  };
  return [choices, choose];
}

/** The remembered id if it is still on offer, and otherwise the fallback. */
export const chosenOf = <Id extends string>(
  ids: readonly Id[],
  remembered: string | undefined,
  fallback: Id,
): Id => ids.find((id) => id === remembered) ?? fallback;
