import { useEffect, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { challengeOn, isChallengeOf, type Challenge } from '../../../engine/turns/challenge.js';
import { hasPart, loadPart } from '../../../engine/turns/games.js';
import { openMatch } from '../../../engine/turns/referee.js';
import { otherSide } from '../../../engine/turns/two-seats.js';
import { newKey } from '../../platform/net/keys.js';
import { withPatience } from '../../platform/net/patience.js';
import { challengePath, gamePath } from '../../platform/routes.js';
import { isUnfinished, type DeviceSave } from '../../platform/sync/device-saves.js';
import { useAnswer, useLoaded } from '../../platform/sync/query.js';
import { discardSave } from '../../platform/sync/save-file.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Confirm, Dialog } from '../../platform/ui/Dialog.js';
import { Failure, NotFound, Spinner } from '../../platform/ui/Notice.js';
import { gameName, language, wordsIn } from '../../platform/words/words.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import type { LocalGame } from '../../shell/table/save-format.js';
import { addSave, readFirst, savesOf, type SavedGame } from '../../shell/table/saves.js';
import type { TableState } from '../../shell/table/table.js';
import { dailyItem } from '../puzzles/dailies.js';
import { daily, today } from '../puzzles/daily.js';
import { markDoneHere } from '../puzzles/done-here.js';
import { nextDaily } from '../puzzles/next-daily.js';
import { shareCommand } from '../puzzles/share-daily.js';
import { useVerdict, type Verdict } from './challenge-verdict.js';
import { localPlayers } from './local-players.js';
import { useSavedGame } from './useSavedGame.js';
import './challenge.css';

const DAY_MS = 86_400_000;
const t = wordsIn('board');

interface Day {
  readonly kit: Kit;
  readonly challenge: Challenge;
  readonly date: string;
}

function begin({ kit, challenge, date }: Day): SavedGame {
  for (const save of savesOf(kit.game, true)) if (save.untouched) discardSave(save);
  const { options, seed } = challengeOn(challenge, date);
  const match = openMatch(kit.game, options, seed, Date.now(), [challenge.computer.seat]);
  const local = {
    key: newKey(),
    match,
    computer: { level: challenge.computer.level, version: 0 },
    challenge: date,
  };
  return addSave(local, Date.now());
}

const isOf = ({ challenge, date }: Day, { match, computer }: LocalGame): boolean =>
  isChallengeOf(challenge, date, { ...match, level: computer?.level ?? null });

const dayBefore = (day: Day): Day => ({
  ...day,
  date: new Date(Date.parse(day.date) - DAY_MS).toISOString().slice(0, 10),
});

/** Yesterday's, if midnight came in the middle of it. */
function gameToOpen(day: Day): SavedGame {
  const { game } = day.kit;
  const isWanted = (save: DeviceSave) =>
    save.facts.challenge === day.date || (isUnfinished(save) && save.facts.challenge === dayBefore(day).date);
  const saves = savesOf(game, true).filter(isWanted);
  return readFirst(game, [...saves.filter(isUnfinished), ...saves]) ?? begin(day);
}

function titleOf({ date }: Day): string {
  const day = new Intl.DateTimeFormat(language.value, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return t('challenge.title', { day: day.format(new Date(date)) });
}

/** Only how long the win took: nothing of its moves. */
function boastOf(day: Day, { feed }: TableState): string {
  const { id } = day.kit.game;
  const count = feed.filter(({ by }) => by !== day.challenge.computer.seat).length;
  const { streak } = dailyItem(id);
  return [
    `${gameName(id)} · ${titleOf(day)}`,
    `✅ ${t('challenge.wonIn', { count })}`,
    ...(streak > 1 ? [`🔥 ${t('puzzles:daily.streak', { count: streak })}`] : []),
  ].join('\n');
}

function Briefing({ day, pending, onClose }: { day: Day; pending?: Verdict; onClose: () => void }) {
  const { kit, challenge, date } = day;
  const told = useAnswer('GET /challenges').value;
  const { winners = [], streak = 0 } = (told?.date === date && told.games[kit.game.id]) || {};
  const side = kit.t(`sides.${otherSide(challenge.computer.seat)}`);
  const footer = <Button appearance="primary" icon="play" label={t('lobby.play')} start onClick={onClose} />;
  return (
    <Dialog title={titleOf(day)} onClose={onClose} footer={footer}>
      <p>{t('challenge.text', { side, level: kit.t(`levels.${challenge.computer.level}`) })}</p>
      {pending && <p class="empty">{t(`challenge.verdict.${pending}`)}</p>}
      {told && !pending && winners.length === 0 && <p class="empty">{t('challenge.nobody')}</p>}
      {winners.length > 0 && (
        <ol class="challenge-winners" aria-label={t('challenge.winners')}>
          {winners.map(({ id, name, moves }) => (
            <li key={id}>
              <Avatar id={id} name={name} />
              <bdi>{name}</bdi>
              <b>{t('challenge.moves', { count: moves })}</b>
            </li>
          ))}
        </ol>
      )}
      {streak > 1 && <p>{t('challenge.streak', { count: streak })}</p>}
    </Dialog>
  );
}

function ChallengeTable({ day }: { day: Day }) {
  const { kit } = day;
  const [helpAsked, setHelpAsked] = useState<{ give: () => void } | null>(null);
  const { local, table, show, unfinished, dialogs } = useSavedGame(kit, {
    isChallenge: true,
    usual: () => gameToOpen(day),
    confirmHelp: () => new Promise<void>((give) => setHelpAsked({ give })),
  });
  const isLate = !isOf(day, local);
  const [open, setOpen] = useState<'briefing' | 'again' | null>(
    local.match.plies.length === 0 ? 'briefing' : null,
  );
  const verdict = useVerdict({ key: table.id, game: kit.game.id, state: table.state.value, isLate });
  const isPending = verdict === 'checking' || verdict === 'waiting';
  useEffect(() => {
    if (!isLate && (isPending || verdict === 'counted')) markDoneHere(kit.game.id, day.date);
  }, [verdict]);

  const restart = () => {
    const { stored } = local.file;
    if (stored && !stored.closed) discardSave(stored);
    show(begin(day));
  };
  const againLabel = t(isLate ? 'challenge.today' : 'challenge.again');
  const again: ButtonProps = {
    icon: 'restart',
    label: againLabel,
    onClick: () => (table.state.value.phase === 'playing' ? setOpen('again') : restart()),
  };
  const briefing: ButtonProps = {
    icon: 'trophy',
    label: t('challenge.winners'),
    onClick: () => setOpen('briefing'),
  };
  // The host tells only of today's winners.
  const briefings = isLate ? [] : [briefing];
  const isWon = !isLate && (isPending || verdict === 'counted');
  const share = shareCommand(() => boastOf(day, table.state.value), challengePath(kit.game.id));
  const next = isWon && nextDaily({ game: kit.game.id });
  const onward: ButtonProps = next
    ? { icon: 'forward', label: t('challenge.next'), onClick: () => navigate(next.path) }
    : briefing;
  const ordinary: ButtonProps = {
    icon: 'games',
    label: t('challenge.leave'),
    onClick: () => navigate(gamePath(kit.game.id)),
  };
  return (
    <>
      <TableScreen
        key={table.id}
        kit={kit}
        table={table}
        players={localPlayers(local)}
        note={isLate ? titleOf({ ...day, date: local.challenge ?? day.date }) : t('catalog:challenge.title')}
        commands={[...briefings, again, ordinary, unfinished]}
        afterwards={isWon ? [onward, share] : [again, ...briefings]}
        remark={verdict && t(`challenge.verdict.${verdict}`)}
      />
      {open === 'briefing' && (
        <Briefing day={day} pending={isPending ? verdict : undefined} onClose={() => setOpen(null)} />
      )}
      {helpAsked && (
        <Confirm
          title={t('challenge.helpTitle')}
          text={t('challenge.helpText')}
          confirm={t('challenge.helpAnyway')}
          onConfirm={helpAsked.give}
          onClose={() => setHelpAsked(null)}
        />
      )}
      {open === 'again' && (
        <Confirm
          title={t('challenge.againTitle')}
          text={t('challenge.againText')}
          confirm={againLabel}
          onConfirm={restart}
          onClose={() => setOpen(null)}
        />
      )}
      {dialogs}
    </>
  );
}

/** The day's game against the computer. Midnight leaves the game alone, and offers the new day's beside it. */
export function ChallengePage({ kit }: { kit: Kit }) {
  const { id } = kit.game;
  const asked = useLoaded(() => Promise.all([loadPart(id, 'challenge'), withPatience(daily.refresh())]), []);
  useEffect(() => daily.watch(), []);
  if (!hasPart(id, 'challenge')) return <NotFound />;
  if (asked.status === 'failed') return <Failure error={asked.error} retry={asked.reload} />;
  if (asked.status === 'loading') return <Spinner />;
  return <ChallengeTable day={{ kit, challenge: asked.value[0], date: today.value }} />;
}
