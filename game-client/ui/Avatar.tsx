const HUES = 360;

/** A person's initial on a colour that follows from their id. */
export function Avatar({ id, name }: { id: string; name: string }) {
  const hue = [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % HUES, 7);
  return (
    <span class="avatar" style={{ '--hue': hue }} aria-hidden="true">
      {([...name.trim()][0] ?? '').toUpperCase()}
    </span>
  );
}
