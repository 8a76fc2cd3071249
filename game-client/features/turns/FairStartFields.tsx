import type { GameDefinition } from '../../../engine/turns/contract.js';
import { fairStartsFor, type Odds } from '../../../engine/turns/odds.js';
import { SIDES, type Pair, type Side } from '../../../engine/turns/two-seats.js';
import { Choice } from '../../platform/ui/Choice.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { oddsText } from '../../shell/table-screen/wording.js';

/** As the form holds it: `helped` counts the two people as they are listed, whichever seats they then take. */
export const EVEN_START: Odds = { odds: 'none', helped: 1 };

const offeredWith = (game: GameDefinition, options: object): string[] =>
  fairStartsFor(game.fairStarts ?? [], options);

/** The options with these odds, if they go together. */
export const atOdds = (game: GameDefinition, options: object, start: Odds): object =>
  offeredWith(game, options).includes(start.odds) ? game.parseOptions({ ...options, start }) : options;

interface FairStartFieldsProps {
  readonly kit: Kit;
  readonly options: object;
  readonly people: Pair<string>;
  readonly value: Odds;
  readonly onChange: (start: Odds) => void;
}

export function FairStartFields({
  kit: { game, t },
  options,
  people,
  value,
  onChange,
}: FairStartFieldsProps) {
  const offered = offeredWith(game, options);
  if (offered.length === 0) return null;
  const isEven = !offered.includes(value.odds);
  const starts = offered.map((id) => ({ id, label: t(`odds.${id}.choice`) }));
  const helpedOf = (id: string): Side => (id === '0' ? 0 : 1);
  return (
    <>
      <Choice
        label={t('odds.label')}
        options={[{ id: EVEN_START.odds, label: t('odds.none') }, ...starts]}
        value={isEven ? EVEN_START.odds : value.odds}
        onChange={(odds) => onChange({ ...value, odds })}
      />
      {!isEven && (
        <div>
          <Choice
            label={t('odds.helped')}
            options={SIDES.map((seat) => ({ id: String(seat), label: people[seat] }))}
            value={String(value.helped)}
            onChange={(id) => onChange({ ...value, helped: helpedOf(id) })}
          />
          <p class="field-note">{oddsText(t, { start: value }, people)}</p>
        </div>
      )}
    </>
  );
}
