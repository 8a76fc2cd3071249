import { useEffect, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { pick } from '../../../engine/core/random.js';
import type { Character, Skill } from '../../../engine/turns/computer.js';
import { hasSecrets, type Seat } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import { withSeatsSwapped } from '../../../engine/turns/odds.js';
import { levelsOf } from '../../../engine/turns/opponent.js';
import { FEWEST_SEATS, seatsOf } from '../../../engine/turns/seats.js';
import { matchPath } from '../../platform/routes.js';
import { currentUser, isGuest } from '../../platform/session/session.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { notifyError } from '../../platform/ui/notify.js';
import { gameName } from '../../platform/words/words.js';
import { chosenOf, formChoicesName, useChoices } from '../../shell/play/choices.js';
import { ClockField, withoutDays } from '../../shell/play/ClockField.js';
import { LessonsLink } from '../../shell/play/LessonsLink.js';
import { OptionFields } from '../../shell/play/OptionFields.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Sitters } from '../../shell/table/save-format.js';
import { inviteGuest, inviteMembers, OUTSIDER } from '../guests/invites.js';
import { tacticsButton } from '../puzzles/tactics-button.js';
import { Characters, StrengthField } from './Characters.js';
import { atOdds, EVEN_START, FairStartFields } from './FairStartFields.js';
import { LearningCards } from './LearningCards.js';
import { LevelField } from './LevelField.js';
import { SeatsField } from './SeatsField.js';
import { skillOf, strengthChosen } from './skill.js';
import { useInvitees } from './useInvitees.js';
import './form.css';

const MODE_ICONS = { computer: 'robot', local: 'people', online: 'invite' } as const;
type Mode = keyof typeof MODE_ICONS;

export interface LocalSetup {
  readonly options: object;
  readonly computers: readonly Seat[];
  /** `null` for people at one screen. */
  readonly skill: Skill | null;
  readonly sitters?: Sitters | undefined;
  readonly learning?: boolean | undefined;
}

interface GameFormProps {
  readonly kit: Kit;
  /** Without it, the form only invites. */
  readonly onStart?: (setup: LocalSetup) => void;
  readonly onOptions?: (options: object) => void;
  readonly onClose: () => void;
}

/** New game and Invite: one form, drawn from the game's description of its options. */
export function GameForm({ kit, onStart, onOptions, onClose }: GameFormProps) {
  const { game, look, t } = kit;
  const [choices, choose] = useChoices(formChoicesName(game.id));
  // Not remembered: a child must always find the faces first.
  const [wantedMode, setMode] = useState<Mode>();
  const [isUnfolded] = useState(choices.level === 'custom');
  const [sending, setSending] = useState(false);
  // Not remembered: odds suit one pair of people, and the next game may have another.
  const [start, setStart] = useState(EVEN_START);
  const [picked, setPicked] = useState<Sitters>([]);

  const allowed = {
    computer: !!onStart && hasPart(game.id, 'computer'),
    local: !!onStart && !hasSecrets(game),
    online: !isGuest(),
  };
  const modes = (Object.keys(MODE_ICONS) as Mode[]).filter((mode) => allowed[mode]);
  const mode = chosenOf(modes, wantedMode, modes[0] ?? 'online');
  const invitees = useInvitees(kit, mode === 'online' ? choices : withoutDays(choices));
  const even = invitees.options;
  const seats = seatsOf(even);
  const sitters = seats.map((seat) => picked[seat] ?? null);
  const nameAt = (seat: Seat) => sitters[seat]?.name ?? t(`sides.${seat}`);
  const [opponent] = invitees.people;
  const isDuel = seats.length === FEWEST_SEATS;
  const level = chosenOf(levelsOf(game.id), choices.level, 'easy');
  const character = chosenOf<Character>(isDuel ? ['match', 'custom'] : [], choices.level, level);
  const strength = strengthChosen(choices);
  const side = game.seatsDiffer ? chosenOf([...seats.map(String), 'random'], choices.side, '0') : '0';
  const options = mode === 'computer' ? even : atOdds(game, even, start);
  const seated = (seat: Seat) => (mode === 'online' && seat === 1 ? withSeatsSwapped(options) : options);
  const previewed = seated(side === '1' ? 1 : 0);
  useEffect(() => onOptions?.(previewed), [JSON.stringify(previewed)]);

  const invite = (seat: Seat) => {
    const terms = { game: game.id, options: seated(seat) };
    const seatsFrom = (own: Seat) => invitees.seated(own, level);
    // A side that is drawn by lot may fall otherwise when the invitation is sent again.
    const chosen = [options, side, seatsFrom(0)];
    return opponent?.id === OUTSIDER
      ? inviteGuest({ ...terms, seat, guestName: opponent.name.trim() }, chosen)
      : inviteMembers({ ...terms, seats: seatsFrom(seat) }, chosen);
  };
  const drawSeat = (): Seat => (side === 'random' ? pick(Math.random, seats) : Number(side));
  const playAgainst = (opponent: Character, learning?: true) => {
    const seat = drawSeat();
    choose('level', opponent);
    const computers = seats.filter((other) => other !== seat);
    onStart?.({ options, computers, skill: skillOf(game.id, opponent, strength), learning });
  };
  const submit = () => {
    if (mode === 'computer') return playAgainst(character);
    if (mode === 'local')
      return onStart?.({
        options,
        computers: [],
        skill: null,
        sitters: sitters.some(Boolean) ? sitters : undefined,
      });
    setSending(true);
    invite(drawSeat())
      .then((match) => navigate(matchPath(match)), notifyError)
      .finally(() => setSending(false));
  };

  const sides = () => [
    ...seats.map((seat) => ({
      id: String(seat),
      label: t(`sides.${seat}`),
      picture: <img src={look.sideMarks[seat]} alt="" />,
    })),
    { id: 'random', label: t('form.randomSide'), picture: <Icon name="dice" /> },
  ];
  const optionFields = (shown: (key: string) => boolean) => (
    <OptionFields
      fields={game.optionFields.filter(({ key }) => shown(key))}
      section="options"
      choices={choices}
      onChoose={choose}
      t={t}
    />
  );
  const fields = (
    <>
      {!invitees.setsPlayers && optionFields((key) => key === 'players')}
      {mode === 'online' && invitees.fields}
      {mode === 'online' && invitees.hasComputers && (
        <LevelField kit={kit} value={level} onChange={(id) => choose('level', id)} />
      )}
      {optionFields((key) => key !== 'players')}
      <ClockField game={game} options={even} offersDays={mode === 'online'} onChoose={choose} />
      {mode === 'local' && !isGuest() && <SeatsField kit={kit} value={sitters} onChange={setPicked} />}
      {mode !== 'local' && game.seatsDiffer && (
        <Choice label={t('form.side')} options={sides()} value={side} onChange={(id) => choose('side', id)} />
      )}
      {mode !== 'computer' && (
        <FairStartFields
          kit={kit}
          options={even}
          people={
            mode === 'local'
              ? [nameAt(0), nameAt(1)]
              : [currentUser().name, opponent?.name ?? t('odds.opponent')]
          }
          value={start}
          onChange={setStart}
        />
      )}
    </>
  );
  const offer = { kit, current: character, onPlay: playAgainst };
  const setStrength = (value: number) => {
    choose('strength', String(value));
    choose('level', 'custom');
  };
  const chosenTerms = [
    look.variant(options, t),
    game.seatsDiffer && sides().find(({ id }) => id === side)?.label,
  ];
  const footer = (
    <>
      {onStart && <LessonsLink game={game.id} label={t('common:lessons.title')} />}
      {onStart && tacticsButton(game.id).map((button) => <Button key={button.icon} {...button} />)}
      <Button
        appearance="primary"
        icon={mode === 'online' ? 'send' : 'play'}
        label={t(mode === 'online' ? 'form.invite' : 'form.start')}
        disabled={mode === 'online' && (!invitees.isComplete || sending)}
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
          onChange={setMode}
        />
      )}
      {mode === 'computer' ? (
        <>
          <Characters {...offer} isDuel={isDuel} />
          {hasPart(game.id, 'dangers') && <LearningCards kit={kit} onPlay={(id) => playAgainst(id, true)} />}
          <details class="form-options" open={isUnfolded}>
            <summary>
              <Icon name="sliders" />
              {t('form.options')}
              <small>{chosenTerms.filter(Boolean).join(' · ')}</small>
              <Icon name="down" />
            </summary>
            <div>
              {fields}
              {isDuel && <StrengthField {...offer} value={strength} onChange={setStrength} />}
            </div>
          </details>
        </>
      ) : (
        fields
      )}
    </Dialog>
  );
}
