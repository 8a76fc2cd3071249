const HUES = 360;
/** A whole flag, or the first thing that can be seen. */
const INITIAL = /\p{RI}{2}|[\p{L}\p{N}\p{S}\p{P}]\p{EMod}?/u;

/** A person's initial on a colour that follows from their id. */
export function Avatar({ id, name }: { id: string; name: string }) {
  const hue = [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % HUES, 7);
  return (
    <span class="avatar" style={{ '--hue': hue }} aria-hidden="true">
      {INITIAL.exec(name)?.[0].toUpperCase()}
    </span>
  );
}
