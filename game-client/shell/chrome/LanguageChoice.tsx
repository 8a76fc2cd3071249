import { Choice } from '../../platform/ui/Choice.js';
import { LANGUAGES, t, type Language } from '../../platform/words/words.js';

const options = Object.entries(LANGUAGES).map(([id, label]) => ({ id: id as Language, label }));

export function LanguageChoice({
  value,
  onChange,
}: {
  value: string;
  onChange: (language: Language) => void;
}) {
  return (
    <Choice
      label={t('person.language')}
      options={options}
      value={options.find(({ id }) => value.startsWith(id))?.id}
      onChange={onChange}
    />
  );
}
