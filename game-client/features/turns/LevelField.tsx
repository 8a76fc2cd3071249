import type { Level } from '../../../engine/turns/computer.js';
import { levelsOf } from '../../../engine/turns/opponent.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Choice } from '../../platform/ui/Choice.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { characterFace } from '../../shell/table/names.js';

interface LevelFieldProps {
  readonly kit: Pick<Kit, 'game' | 't'>;
  readonly value: Level;
  readonly onChange: (level: Level) => void;
}

/** The computer's level as one choice among a form's others. */
export function LevelField({ kit: { game, t }, value, onChange }: LevelFieldProps) {
  const options = levelsOf(game.id).map((id) => ({
    id,
    label: t(`levels.${id}`),
    picture: <Avatar {...characterFace(id)} />,
  }));
  return <Choice label={t('form.level')} options={options} value={value} onChange={onChange} />;
}
