import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { type OptionField } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { hasPart } from '../../../engine/turns/games.js';
import { levelsOf } from '../../../engine/turns/opponent.js';
import { FEWEST_SEATS, seatCount } from '../../../engine/turns/seats.js';
import type { Sent, SeriesKind } from '../../../host/wire/index.js';
import type { ArcadeManifest, SceneManifest, TurnsManifest } from '../../../scenes/manifest.js';
import { api } from '../../platform/net/api.js';
import { gamePath } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName } from '../../platform/words/words.js';
import { chosenOf, useChoices } from '../../shell/play/choices.js';
import { ClockField } from '../../shell/play/ClockField.js';
import { OptionFields } from '../../shell/play/OptionFields.js';
import { loadKit, type Kit } from '../../shell/table-screen/kit.js';
import { variantName } from '../arcade/variants.js';
import { LevelField } from '../turns/LevelField.js';
import { peopleNeededFor, suggestedPeople, toggled } from './line-up.js';
import type { InRoom } from './live-room.js';
import { notifyRefusal, t } from './words.js';

const FORMATS = ['single', 'winner-stays', 'round-robin'] as const satisfies ('single' | SeriesKind)[];

interface PickProps<Entry = SceneManifest> extends InRoom {
  readonly entry: Entry;
  readonly onClose: () => void;
}

/** Until someone is chosen by hand, the line-up follows the room, so a latecomer is in it. */
function useLineUp({ live, room, entry }: PickProps) {
  const [chosen, setChosen] = useState<readonly string[] | null>(null);
  const present = room.people.filter(({ presence }) => presence !== 'left');
  const people =
    chosen?.filter((id) => present.some((person) => person.id === id)) ??
    suggestedPeople(entry, room.queue, live.ownId);
  const field = (
    <Choice
      label={t('pick.who')}
      options={present.map(({ id, name }) => ({ id, label: name, picture: <Avatar id={id} name={name} /> }))}
      value={people}
      onChange={(id) => setChosen(toggled(entry, people, id))}
    />
  );
  return { people, field };
}

interface FrameProps extends PickProps {
  readonly terms: Omit<Sent<'POST /rooms/:code/rounds', 'body'>, 'game'> & { people: string[] };
  readonly note?: string | false;
  readonly children: ComponentChildren;
}

function PickFrame({ live, entry, terms, note, children, onClose }: FrameProps) {
  const [sending, setSending] = useState(false);
  const missing = peopleNeededFor(entry) - terms.people.length;
  const start = () => {
    setSending(true);
    api('POST /rooms/:code/rounds', { code: live.code, body: { ...terms, game: entry.id } })
      .then((room) => live.take(room), notifyRefusal)
      .finally(() => setSending(false));
  };
  const footer = (
    <>
      <span class="pick-note" role="status">
        {missing > 0 ? t('pick.missing', { count: missing }) : note}
      </span>
      {live.isScreen && (
        <Button icon="pad" label={t('pick.onScreen')} onClick={() => navigate(gamePath(entry.id))} />
      )}
      <Button
        appearance="primary"
        icon="play"
        label={t(entry.kind === 'arcade' ? 'pick.race' : 'pick.start')}
        disabled={missing > 0 || sending}
        start
        onClick={start}
      />
    </>
  );
  return (
    <Dialog title={gameName(entry.id)} onClose={onClose} footer={footer} class="pick">
      {children}
    </Dialog>
  );
}

function RaceForm(props: PickProps<ArcadeManifest>) {
  const { entry } = props;
  const { people, field } = useLineUp(props);
  const [choices, choose] = useChoices(`room:${entry.id}`);
  const variant = chosenOf(entry.variants, choices.variant, entry.variants[0] ?? '');
  return (
    <PickFrame {...props} terms={{ people, variant }} note={t('pick.raceNote')}>
      {field}
      {entry.variants.length > 1 && (
        <Choice
          label={t('pick.variant')}
          options={entry.variants.map((id) => ({ id, label: variantName(entry, id) ?? id }))}
          value={variant}
          onChange={(id) => choose('variant', id)}
        />
      )}
    </PickFrame>
  );
}

/** Only tables that seat everyone chosen, and without computers only the one that seats exactly them. */
function fittedTo(field: OptionField, people: number, hasComputers: boolean): OptionField {
  if (field.key !== 'players') return field;
  const roomy = field.choices.filter(({ id }) => Number(id) >= people);
  const choices = hasComputers ? roomy : roomy.slice(0, 1);
  return { ...field, choices, initial: choices[0]?.id ?? field.initial };
}

function MatchForm({ kit, ...props }: PickProps<TurnsManifest> & { kit: Kit }) {
  const { game } = kit;
  const { people, field } = useLineUp(props);
  const [remembered, remember] = useChoices(`room:${game.id}`);
  // Not remembered: they suit one line-up, and the next game may have another.
  const [own, setOwn] = useState<Record<string, string>>({});
  const choices = { ...remembered, ...own };
  const choose = (key: string, id: string) =>
    ['players', 'format'].includes(key) ? setOwn({ ...own, [key]: id }) : remember(key, id);

  const optionFields = game.optionFields.map((each) =>
    fittedTo(each, people.length, hasPart(game.id, 'computer')),
  );
  const options = optionsFrom({ ...game, optionFields }, choices);
  const computers = seatCount(options) - people.length;
  const levels = levelsOf(game.id);
  const level = chosenOf(levels, choices.level, 'easy');
  const offersSeries =
    seatCount(options) === FEWEST_SEATS && computers === 0 && props.room.queue.length > FEWEST_SEATS;
  const format = offersSeries ? chosenOf(FORMATS, choices.format, 'single') : 'single';
  const series = format === 'single' ? undefined : format;
  const note = series
    ? t(`series.${series}.text`)
    : computers > 0 && t('pick.computers', { count: computers });
  return (
    <PickFrame {...props} terms={{ people, options, level, series }} note={note}>
      {field}
      {offersSeries && (
        <Choice
          label={t('pick.format')}
          options={FORMATS.map((id) => ({ id, label: t(`series.${id}.name`) }))}
          value={format}
          onChange={(id) => choose('format', id)}
        />
      )}
      <OptionFields
        fields={optionFields.filter((each) => each.choices.length > 1)}
        section="options"
        choices={choices}
        onChoose={choose}
        t={kit.t}
      />
      <ClockField game={game} options={options} onChoose={choose} />
      {computers > 0 && levels.length > 0 && (
        <LevelField kit={kit} value={level} onChange={(id) => choose('level', id)} />
      )}
    </PickFrame>
  );
}

function LoadedMatchForm(props: PickProps<TurnsManifest>) {
  const kit = useLoaded(() => loadKit(props.entry), [props.entry]);
  if (kit.status === 'ready') return <MatchForm {...props} kit={kit.value} />;
  return kit.status === 'failed' ? (
    <Dialog title={gameName(props.entry.id)} onClose={props.onClose}>
      <Unread of={kit} />
    </Dialog>
  ) : null;
}

/** Who plays a game and how. It opens ready to start, so that picking a game is two taps. */
export function PickDialog({ entry, ...props }: PickProps) {
  if (entry.kind === 'puzzle') return null;
  return entry.kind === 'arcade' ? (
    <RaceForm {...props} entry={entry} />
  ) : (
    <LoadedMatchForm {...props} entry={entry} />
  );
}
