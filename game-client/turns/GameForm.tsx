import './form.css';
import { useEffect, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import type { Level } from '../../engine/turns/computer.js';
import { hasSecrets, optionsFrom, SEATS, type Seat } from '../../engine/turns/contract.js';
import { withSeatsSwapped } from '../../engine/turns/odds.js';
import type { InviteRequest, MatchSummary, Person } from '../../host/wire/index.js';
import { matchPath } from '../app/routes.js';
import { currentUser, isGuest } from '../app/session.js';
import { inviteGuest, OUTSIDER } from '../guests/invites.js';
import { api } from '../net/api.js';
import { Button } from '../ui/Button.js';
import { Choice } from '../ui/Choice.js';
import { Dialog } from '../ui/Dialog.js';
import { Icon } from '../ui/Icon.js';
import { notifyError } from '../ui/notify.js';
import { gameName } from '../words/words.js';
import { chosenOf, useChoices } from './choices.js';
import { atOdds, EVEN_START, FairStartFields } from './FairStartFields.js';
import type { Kit } from './kit.js';
import { LevelField, OPPONENTS, skillOf } from './LevelField.js';
import { OpponentPicker } from './OpponentPicker.js';
import { OptionFields } from './OptionFields.js';

const MODE_ICONS = { computer: 'robot', local: 'people', online: 'invite' } as const;
type Mode = keyof typeof MODE_ICONS;

export interface LocalSetup {
  readonly options: object;
  /** The person's seat and the computer's level; `null` for two on one screen. */
  readonly against: { readonly seat: Seat; readonly level: Level; readonly strength?: number } | null;
}

interface GameFormProps {
  readonly kit: Kit;
  /** Without it, the form only invites. */
  readonly onStart?: (setup: LocalSetup) => void;
  readonly onOptions?: (options: object) => void;
  /** Starting here would replace an unfinished game. */
  readonly replacesGame?: boolean;
  readonly onClose: () => void;
}

export const formChoicesName = (game: string): string => `form:${game}`;

function sendInvitation({ opponent, ...terms }: Required<InviteRequest>): Promise<MatchSummary> {
  if (opponent.id === OUTSIDER) return inviteGuest({ ...terms, guestName: opponent.name.trim() });
  return api.post('/matches', { ...terms, opponent });
}

/** New game and Invite: one form, drawn from the game's description of its options. */
export function GameForm({ kit, onStart, onOptions, replacesGame, onClose }: GameFormProps) {
  const { game, look, t } = kit;
  const [choices, choose] = useChoices(formChoicesName(game.id));
  const [opponent, setOpponent] = useState<Person | null>(null);
  const [sending, setSending] = useState(false);
  // Not remembered: odds suit one pair of people, and the next game may have another.
  const [start, setStart] = useState(EVEN_START);

  const allowed = { computer: !!onStart, local: !!onStart && !hasSecrets(game), online: !isGuest() };
  const modes = (Object.keys(MODE_ICONS) as Mode[]).filter((mode) => allowed[mode]);
  const mode = chosenOf(modes, choices.mode, modes[0] ?? 'online');
  const level = chosenOf(OPPONENTS, choices.level, 'easy');
  const side = game.seatsDiffer ? chosenOf(['0', '1', 'random'], choices.side, '0') : '0';
  const even = optionsFrom(game, choices);
  const options = mode === 'computer' ? even : atOdds(game, even, start);
  const seated = (seat: Seat) => (mode === 'online' && seat === 1 ? withSeatsSwapped(options) : options);
  const previewed = seated(side === '1' ? 1 : 0);
  useEffect(() => onOptions?.(previewed), [JSON.stringify(previewed)]);

  const submit = () => {
    const seat = (side === 'random' ? Math.random() < 0.5 : side === '0') ? 0 : 1;
    if (mode !== 'online')
      return onStart?.({
        options,
        against: mode === 'computer' ? { seat, ...skillOf(game.id, level) } : null,
      });
    if (!opponent) return;
    setSending(true);
    sendInvitation({ game: game.id, options: seated(seat), opponent, seat })
      .then((match) => navigate(matchPath(match)), notifyError)
      .finally(() => setSending(false));
  };

  const sides = [
    ...SEATS.map((seat) => ({
      id: String(seat),
      label: t(`sides.${seat}`),
      picture: <img src={look.sideMarks[seat]} alt="" />,
    })),
    { id: 'random', label: t('form.randomSide'), picture: <Icon name="dice" /> },
  ];
  const footer = (
    <>
      {replacesGame && mode !== 'online' && <span class="form-note">{t('form.replaces')}</span>}
      <Button
        look="primary"
        icon={mode === 'online' ? 'send' : 'play'}
        label={t(mode === 'online' ? 'form.invite' : 'form.start')}
        disabled={mode === 'online' && (!opponent?.name.trim() || sending)}
        start
        onClick={submit}
      />
    </>
  );
  const title = t(onStart ? 'form.newGame' : 'form.inviteTo', { game: gameName(game.id) });
  return (
    <Dialog title={title} onClose={onClose} footer={footer} class="game-form">
      {modes.length > 1 && (
        <Choice
          label={t('form.mode')}
          options={modes.map((id) => ({
            id,
            label: t(`form.modes.${id}`),
            picture: <Icon name={MODE_ICONS[id]} />,
          }))}
          value={mode}
          onChange={(id) => choose('mode', id)}
        />
      )}
      {mode === 'computer' && <LevelField kit={kit} value={level} onChange={(id) => choose('level', id)} />}
      {mode === 'online' && <OpponentPicker opponent={opponent} onPick={setOpponent} />}
      <OptionFields fields={game.optionFields} section="options" choices={choices} onChoose={choose} t={t} />
      {mode !== 'local' && game.seatsDiffer && (
        <Choice label={t('form.side')} options={sides} value={side} onChange={(id) => choose('side', id)} />
      )}
      {mode !== 'computer' && (
        <FairStartFields
          kit={kit}
          options={even}
          people={
            mode === 'local'
              ? [t('sides.0'), t('sides.1')]
              : [currentUser().name, opponent?.name ?? t('odds.opponent')]
          }
          value={start}
          onChange={setStart}
        />
      )}
    </Dialog>
  );
}
