import { useEffect, useState } from 'preact/hooks';
import type { Ledger } from '../../../scenes/turns/look.js';
import { UnreadMark } from '../../platform/ui/Badge.js';
import { Button } from '../../platform/ui/Button.js';
import { mediaSignal } from '../../platform/session/media.js';
import type { Table } from '../table/table.js';
import { ChatForm } from './ChatForm.js';
import type { Kit } from './kit.js';
import { Log } from './Log.js';
import { MoveButton } from './MoveButton.js';
import { MoveStrip } from './MoveStrip.js';
import { plyShown, type Steps, type Story } from './steps.js';
import { useShownInView } from './useShownInView.js';

/** As in the styles. */
const isUpright = mediaSignal('(max-aspect-ratio: 11/10)');

interface CommsProps {
  readonly kit: Kit;
  readonly story: Story;
  readonly ledger?: Ledger | undefined;
  readonly say?: Table['say'];
  readonly markRead?: Table['markRead'];
  /** Opens the whole panel, where the page has room for only a part of it. */
  readonly onExpand?: () => void;
}

function LedgerTable({ ledger: { columns, rows, plyAt }, steps }: { ledger: Ledger; steps: Steps }) {
  return (
    <table class="ledger">
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => {
              const ply = cell && plyAt?.(row, column);
              return (
                <td key={column}>
                  {ply ? (
                    <MoveButton steps={steps} ply={ply}>
                      <bdi>{cell}</bdi>
                    </MoveButton>
                  ) : (
                    cell
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function StepButtons({ kit: { t }, steps }: { kit: Kit; steps: Steps }) {
  const ply = plyShown(steps);
  return (
    <div class="comms-steps" dir="ltr">
      <Button
        appearance="icon"
        icon="back"
        label={t('steps.back')}
        repeats
        disabled={ply <= steps.first}
        onClick={() => steps.show(ply - 1)}
      />
      <Button
        appearance="icon"
        icon="forward"
        label={t('steps.forward')}
        repeats
        disabled={ply >= steps.last}
        onClick={() => steps.show(ply + 1)}
      />
    </div>
  );
}

/** The moves and the players' talk. It grows upwards with what it holds, so its controls stay where they are. */
export function Comms({ kit, story, ledger, say, markRead, onExpand }: CommsProps) {
  const [tab, setTab] = useState<'log' | 'ledger'>('log');
  const { state, steps } = story;
  const scroller = useShownInView([state.feed.length, state.messages.length, state.phase, steps.ply, tab]);
  const { unread = 0 } = state;
  useEffect(() => {
    const isInSight = unread > 0 && tab === 'log' && !document.hidden && scroller.current?.offsetParent;
    if (isInSight) markRead?.();
  }, [unread, state.messages.length, tab]);
  // The list that is out of sight is left out, since keeping it up would slow every move.
  const isOneLine = onExpand !== undefined && isUpright.value;
  const title = kit.t('comms.title');
  const canTalk = state.phase === 'playing' || state.phase === 'finished';
  return (
    <section class="comms" aria-label={title}>
      <div
        class="comms-log"
        ref={scroller}
        tabIndex={0}
        role="group"
        aria-label={title}
        data-scrolls
        data-moves
      >
        {isOneLine ? null : ledger && tab === 'ledger' ? (
          <LedgerTable ledger={ledger} steps={steps} />
        ) : (
          <Log kit={kit} story={story} whenEmpty={onExpand ? undefined : kit.t('comms.empty')} />
        )}
      </div>
      {say && canTalk && <ChatForm kit={kit} say={say} canType={!story.state.phrasesOnly} />}
      {(ledger || onExpand) && (
        <div class="comms-bar">
          <div class="comms-tabs">
            {!ledger && <h2>{title}</h2>}
            {ledger && (
              <Button
                appearance="quiet"
                label={title}
                pressed={tab === 'log'}
                onClick={() => setTab('log')}
              />
            )}
            {tab === 'ledger' && <UnreadMark count={unread} />}
            {ledger && (
              <Button
                appearance="quiet"
                label={ledger.title}
                pressed={tab === 'ledger'}
                onClick={() => setTab('ledger')}
              />
            )}
          </div>
          {isOneLine && <MoveStrip kit={kit} story={story} />}
          {onExpand && !kit.game.phaseOf && <StepButtons kit={kit} steps={steps} />}
          {onExpand && (
            <div class="comms-expand">
              <Button
                appearance="icon"
                icon={say ? 'chat' : 'list'}
                label={kit.t('comms.open')}
                onClick={onExpand}
              />
              <UnreadMark count={unread} />
            </div>
          )}
        </div>
      )}
    </section>
  );
}
