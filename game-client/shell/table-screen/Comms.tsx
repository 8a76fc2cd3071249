import { useEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { teamsOf } from '../../../engine/turns/seats.js';
import type { Ledger } from '../../../scenes/turns/look.js';
import { ownSeat, type Table } from '../table/table.js';
import { Button } from '../../platform/ui/Button.js';
import { notifyError } from '../../platform/ui/notify.js';
import { commsLines, type CommsLine } from './comms-lines.js';
import type { Kit } from './kit.js';
import { useLatestInView } from './useLatestInView.js';
import { finishReason, headline, oddsText, resultOf } from './wording.js';

const MESSAGE_LENGTH = 120;
const PHRASES = ['goodGame', 'niceOne', 'yourMove', 'rematch'];
const MOVES_AT_FIRST = 60;

interface CommsProps {
  readonly kit: Kit;
  readonly table: Table;
  readonly ledger: Ledger | undefined;
  /** Opens the whole panel, where the page has room for only a line or two of it. */
  readonly onExpand?: () => void;
  /** Whether the field has the focus and an unsent message. */
  readonly onWriting?: (isWriting: boolean) => void;
}

interface PromptProps extends Pick<CommsProps, 'kit' | 'onWriting'> {
  readonly say: (text: string) => Promise<void>;
}

function Prompt({ kit: { t }, say, onWriting }: PromptProps) {
  const [text, setText] = useState('');
  const [hasFocus, setHasFocus] = useState(false);
  const isWriting = hasFocus && text !== '';
  useEffect(() => onWriting?.(isWriting), [isWriting]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    say(text).catch((error: unknown) => {
      setText((typedSince) => typedSince || text);
      notifyError(error);
    });
  };
  return (
    <form class="prompt" onSubmit={submit}>
      <div class="phrases">
        {PHRASES.map((key) => t(`comms.phrases.${key}`)).map((phrase) => (
          <button key={phrase} type="button" class="chip" onClick={() => void say(phrase).catch(notifyError)}>
            {phrase}
          </button>
        ))}
      </div>
      <input
        value={text}
        aria-label={t('comms.message')}
        placeholder={t('comms.message')}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
        onInput={({ currentTarget }) => {
          // By characters, as the host counts; maxlength would count an emoji twice.
          const typed = [...currentTarget.value];
          if (typed.length > MESSAGE_LENGTH) currentTarget.value = typed.slice(0, MESSAGE_LENGTH).join('');
          setText(currentTarget.value);
        }}
      />
      <Button appearance="icon" icon="send" label={t('comms.send')} />
    </form>
  );
}

function LedgerTable({ ledger: { columns, rows } }: { ledger: Ledger }) {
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
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Kept as it is from move to move, since sixty of them are on the page. */
function Line({
  line: { by, text, chat },
  tone,
  near,
  name,
}: {
  line: CommsLine;
  tone?: string;
  /** The speaker is on this screen's team. */
  near: boolean;
  name: string;
}) {
  return useMemo(
    () => (
      <p class={tone}>
        {by !== null && <bdi class={near ? 'who near' : 'who far'}>{name}</bdi>}{' '}
        {/* Our own words run the page's way, even when they begin with a square's name. */}
        <bdi dir={chat ? 'auto' : document.dir === 'rtl' ? 'rtl' : 'ltr'}>{text}</bdi>
      </p>
    ),
    [by, text, chat, tone, near, name],
  );
}

function Log({ kit, table }: Pick<CommsProps, 'kit' | 'table'>) {
  const [showAll, setShowAll] = useState(false);
  const state = table.state.value;
  const from = showAll ? 0 : Math.max(0, state.feed.length - MOVES_AT_FIRST);
  const lines = commsLines(kit, state, from);
  const odds = oddsText(kit.t, state.options, state.names);
  if (odds) lines.unshift({ key: 'odds', by: null, text: odds });
  const result = resultOf(state);
  if (result)
    lines.push({
      key: 'end',
      by: null,
      text: `${finishReason(kit, state, result)} ${headline(kit, state, result)}`,
    });
  const teams = teamsOf(kit.game, state.options);
  const isNear = (seat: Seat | null) => seat !== null && teams[seat] === teams[ownSeat(state) ?? 0];
  const toneOf = ({ chat, muted, favours }: CommsLine) => {
    if (favours !== undefined) return isNear(favours) || ownSeat(state) === null ? 'good' : 'bad';
    return chat ? 'said' : muted ? 'muted' : undefined;
  };
  return (
    <>
      {from > 0 && (
        <Button appearance="quiet" label={kit.t('comms.earlier')} onClick={() => setShowAll(true)} />
      )}
      {lines.length === 0 && <p class="muted">{kit.t('comms.quiet')}</p>}
      {lines.map((line) => (
        <Line
          key={line.key}
          line={line}
          tone={toneOf(line)}
          near={isNear(line.by)}
          name={line.by === null ? '' : at(state.names, line.by)}
        />
      ))}
    </>
  );
}

/** The console that every turn game wears: a line for each move, and the players' talk. */
export function Comms({ kit, table, ledger, onExpand, onWriting }: CommsProps) {
  const [tab, setTab] = useState<'log' | 'ledger'>('log');
  const { feed, messages, phase } = table.state.value;
  const scroller = useLatestInView([feed.length, messages.length, phase, tab]);
  const title = kit.t('comms.title');
  const canTalk = phase === 'playing' || phase === 'finished';
  return (
    <section class="comms" aria-label={title}>
      <header>
        {!ledger && <h2>{title}</h2>}
        {ledger && (
          <Button appearance="quiet" label={title} pressed={tab === 'log'} onClick={() => setTab('log')} />
        )}
        {ledger && (
          <Button
            appearance="quiet"
            label={ledger.title}
            pressed={tab === 'ledger'}
            onClick={() => setTab('ledger')}
          />
        )}
      </header>
      <div class="comms-log" ref={scroller} tabIndex={0} role="group" aria-label={title} data-scrolls>
        {ledger && tab === 'ledger' ? <LedgerTable ledger={ledger} /> : <Log kit={kit} table={table} />}
      </div>
      {table.say && canTalk && <Prompt kit={kit} say={table.say} onWriting={onWriting} />}
      {onExpand && (
        <div class="comms-expand">
          <Button
            appearance="icon"
            icon={table.say ? 'chat' : 'list'}
            label={kit.t('comms.open')}
            onClick={onExpand}
          />
        </div>
      )}
    </section>
  );
}
