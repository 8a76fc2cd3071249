interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  /** In characters, as the host counts them: an emoji is one. */
  readonly max: number;
  /** A phone offers its number keys. */
  readonly digits?: boolean;
  /** The focus starts here. */
  readonly start?: boolean;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, value, max, digits, start, onChange }: TextFieldProps) {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        value={value}
        inputMode={digits ? 'numeric' : undefined}
        dir={digits ? 'ltr' : undefined}
        autoComplete="off"
        data-start={start ? '' : undefined}
        onInput={({ currentTarget: field }) => {
          const letters = [...field.value];
          if (letters.length > max) field.value = letters.slice(0, max).join('');
          onChange(field.value);
        }}
      />
    </label>
  );
}
