import { navigate } from 'wouter-preact/use-browser-location';
import { at } from '../../../engine/core/lists.js';
import { activeSeats, hasSecrets } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import { bySide } from '../../../engine/turns/two-seats.js';
import { IN_REVIEW, replayPath } from '../../platform/routes.js';
import { isGuest } from '../../platform/session/session.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { notify, notifyError } from '../../platform/ui/notify.js';
import type { Table } from '../table/table.js';
import type { Kit } from './kit.js';
import { resignQuestion, resultOf } from './wording.js';

export type EndingStep = 'resign' | 'draw';

export function takebackCommand({ t }: Kit, table: Table): ButtonProps {
  return {
    icon: 'undo',
    label: t(table.asksConsent ? 'takeback.ask' : 'takeback.undo'),
    disabled: !table.state.value.offers.takeback.canOffer,
    onClick: () => void table.negotiate('takeback', 'offer').catch(notifyError),
  };
}

/** None where the table gives no hints. It rests while the moves cannot be listed, as when a fleet is laid out. */
export function hintCommands({ t }: Kit, { askHint, state, game }: Table): ButtonProps[] {
  if (!askHint) return [];
  const { mover, view, hint } = state.value;
  const disabled = mover === null || hint !== undefined || game.legalMoves(view, mover).length === 0;
  const onClick = () => void askHint().catch(() => notify(t('hint.failed')));
  return [{ icon: 'bulb', label: t('hint.button'), disabled, onClick }];
}

/** For one who has moved and waits for others, in a phase with no time limit. */
function goOnCommands({ t }: Kit, { voteToGoOn, state }: Table): ButtonProps[] {
  const { goOn, seats, view } = state.value;
  if (!voteToGoOn || !goOn) return [];
  const { votes, needed } = goOn;
  return [
    {
      icon: 'last',
      label: votes.length > 0 ? t('goOn.votes', { votes: votes.length, needed }) : t('goOn.button'),
      disabled: seats.some((seat) => votes.includes(seat) || activeSeats(view).includes(seat)),
      onClick: () => void voteToGoOn().catch(notifyError),
    },
  ];
}

/** What a player may do during a game. `confirm` asks before the steps that can end it. */
export function playCommands(kit: Kit, table: Table, confirm: (step: EndingStep) => void): ButtonProps[] {
  const { phase, seats, offers } = table.state.value;
  if (phase !== 'playing' || seats.length === 0) return [];
  return [
    ...hintCommands(kit, table),
    ...goOnCommands(kit, table),
    ...(hasSecrets(table.game) ? [] : [takebackCommand(kit, table)]),
    {
      icon: 'equal',
      label: kit.t('draw.button'),
      disabled: !offers.draw.canOffer,
      onClick: () => confirm('draw'),
    },
    { icon: 'flag', label: resignQuestion(kit, table).confirm, onClick: () => confirm('resign') },
  ];
}

/** The way from a finished game to its replay, for those whose history holds it, even if they left it. */
export function replayCommands({ game, t }: Kit, { id, state }: Table): ButtonProps[] {
  const { phase, feed } = state.value;
  if (phase !== 'finished' || isGuest()) return [];
  const path = replayPath({ game: game.id, id });
  if (hasPart(game.id, 'judge') && feed.length > 0)
    return [{ icon: 'bulb', label: t('review'), onClick: () => navigate(path + IN_REVIEW) }];
  return [{ icon: 'clock', label: t('lookBack'), onClick: () => navigate(path) }];
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportCommands(
  { look: { exporter }, t, game }: Kit,
  table: Pick<Table, 'state'>,
): ButtonProps[] {
  const state = table.state.value;
  if (!exporter || state.moves.length === 0) return [];
  const save = () => {
    const day = new Date(state.finishedAt ?? Date.now());
    const date = new Date(day.getTime() - day.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const { options, moves } = state;
    const names = bySide((side) => at(state.names, side));
    download(
      `${game.id}-${date}.${exporter.extension}`,
      exporter.write({ options, moves, names, date, result: resultOf(state) }),
    );
  };
  return [
    { icon: 'download', label: t('export', { format: exporter.extension.toUpperCase() }), onClick: save },
  ];
}
