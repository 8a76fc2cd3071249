import { useEffect, useId, useRef } from 'preact/hooks';
import { at, range } from '../../../engine/core/lists.js';
import type { Finished } from '../../../engine/turns/contract.js';
import { groupByTeam, ranksOf, teamsOf } from '../../../engine/turns/seats.js';
import { isGuest } from '../../platform/session/session.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { toast, toastPicture } from '../../platform/ui/notify.js';
import { focused, topDialog } from '../input/navigation.js';
import { Confetti } from '../play/Confetti.js';
import type { TableState } from '../table/table.js';
import type { Kit } from './kit.js';
import { SeatFace, SeatName, type Seating } from './Players.js';
import { finishReason, headline, outcomeHere } from './wording.js';

const Figures = lazyPart(async () => (await import('./Figures.js')).Figures, 'awards');

interface ResultProps {
  /** The finished game's. */
  readonly id: string;
  readonly kit: Kit;
  readonly state: TableState;
  readonly players: Seating;
  readonly result: Finished;
  readonly remark?: string;
  /** The first is the main one. */
  readonly afterwards: readonly ButtonProps[];
}

function Places({ kit, state, players, result }: Omit<ResultProps, 'afterwards' | 'id'>) {
  const rankOf = (team: readonly number[]) => at(ranksOf(result), at(team, 0));
  const teams = groupByTeam(teamsOf(kit.game, state.options), 0).sort((a, b) => rankOf(a) - rankOf(b));
  const score = kit.game.scoreOf(state.view);
  if (teams.length <= 2) return null;
  return (
    <ol class="result-places">
      {teams.flat().map((seat) => (
        <li key={seat}>
          <span
            class="place"
            data-place={rankOf([seat])}
            role="img"
            aria-label={kit.t('result.place', { place: rankOf([seat]) })}
          >
            {rankOf([seat])}
          </span>
          <SeatFace kit={kit} state={state} players={players} seat={seat} />
          <SeatName kit={kit} state={state} seat={seat} />
          {score && <b>{score[seat]}</b>}
        </li>
      ))}
    </ol>
  );
}

/** Stands beside the final position or under it, and holds nothing else up. */
export function Result({ id, afterwards, remark, ...game }: ResultProps) {
  const { kit, state, players, result } = game;
  const [titleId, panel] = [useId(), useRef<HTMLDivElement>(null)];
  useEffect(() => {
    const isElsewhere = topDialog() || focused() instanceof HTMLInputElement;
    if (!isElsewhere) panel.current?.querySelector<HTMLElement>('[data-start]')?.focus();
  }, []);
  // An award's toast can come while the page is still opening, and the figures here tell the same.
  useEffect(() => {
    if (toastPicture.value) toast.value = null;
  }, [toast.value]);
  const outcome = outcomeHere(state, result);
  const isVictory = outcome === 'won' || outcome === 'decided';
  const winners = range(state.names.length).filter((seat) => ranksOf(result)[seat] === 1);
  return (
    <div class="result" ref={panel} role="dialog" aria-labelledby={titleId} data-outcome={outcome}>
      <div class="result-head">
        <div class="result-winners" aria-hidden="true" data-several={winners.length > 1}>
          <Icon name={outcome === 'drawn' ? 'equal' : 'trophy'} />
          {outcome !== 'drawn' &&
            winners
              .slice(0, 3)
              .map((seat) => <SeatFace key={seat} kit={kit} state={state} players={players} seat={seat} />)}
        </div>
        <div class="result-words">
          <h2 id={titleId}>{headline(kit, state, result)}</h2>
          <p>{finishReason(kit, state, result)}</p>
          {remark && <p role="status">{remark}</p>}
        </div>
        {isVictory && <Confetti class="settled" />}
      </div>
      {isVictory && <Confetti class="falling" />}
      {afterwards.length > 0 && (
        <div class="result-actions">
          {afterwards.map((button, index) => (
            <Button
              key={button.label}
              {...button}
              appearance={index ? undefined : 'primary'}
              start={index === 0}
            />
          ))}
        </div>
      )}
      <Places {...game} />
      {!isGuest() && !kit.isGentle && <Figures kit={kit} state={state} players={players} id={id} />}
    </div>
  );
}
