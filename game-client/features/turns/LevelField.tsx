import { useEffect, useMemo } from 'preact/hooks';
import type { Level } from '../../../engine/turns/computer.js';
import { levelsOf } from '../../../engine/turns/opponent.js';
import { levelUnder, MAX_STRENGTH } from '../../../engine/turns/strength.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Icon } from '../../platform/ui/Icon.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { strengthIn } from '../../shell/table/match-me.js';

/** A level, or "Match me". */
export type Opponent = Level | 'match';

export interface Skill {
  readonly level: Level;
  readonly strength?: number;
}

/** "Match me" follows one person's results against one computer on their own device. */
export const opponentsFor = (game: string, isDuel: boolean): Opponent[] =>
  isDuel ? [...levelsOf(game), 'match'] : levelsOf(game);

/** How the computer plays a game that starts now. */
export function skillOf(game: string, opponent: Opponent): Skill {
  if (opponent !== 'match') return { level: opponent };
  const { strength } = strengthIn(game).stored();
  return { level: levelUnder(strength), strength };
}

function StrengthNote({ kit: { game, t } }: { kit: Kit }) {
  const copy = useMemo(() => strengthIn(game.id), [game]);
  useEffect(() => copy.host.watch(), [copy]);
  const { strength } = copy.current.value;
  return (
    <p class="field-note">
      <span class="side-meter" style={{ '--filled': strength / MAX_STRENGTH }} />
      {t('matchMe.note', { strength })}
    </p>
  );
}

interface LevelFieldProps {
  readonly kit: Kit;
  readonly offered: readonly Opponent[];
  readonly value: Opponent;
  readonly onChange: (opponent: Opponent) => void;
}

export function LevelField({ kit, offered, value, onChange }: LevelFieldProps) {
  const options = offered.map((id) => ({
    id,
    label: kit.t(`levels.${id}`),
    picture: id === 'match' && <Icon name="sliders" />,
  }));
  return (
    <div>
      <Choice label={kit.t('form.level')} options={options} value={value} onChange={onChange} />
      {value === 'match' && <StrengthNote kit={kit} />}
    </div>
  );
}
