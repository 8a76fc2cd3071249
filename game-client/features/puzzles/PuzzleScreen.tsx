import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import { findSolve } from '../../../engine/puzzles/progress.js';
import type { MemberProof } from '../../../host/wire/index.js';
import type { Note, PuzzleScene } from '../../../scenes/puzzles/puzzle-scene.js';
import { isGuest } from '../../platform/session/session.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { formatSeconds } from '../../platform/words/format.js';
import { GameBar } from '../../shell/play/GameBar.js';
import { useShelfDialog } from '../../shell/shelf/useShelfDialog.js';
import type { ActivePuzzle } from './active-puzzle.js';
import { addressOfSave, type PuzzleAddress } from './addresses.js';
import { Browser, type Tab } from './Browser.js';
import type { Kit } from './kit.js';
import { LevelCards } from './LevelCards.js';
import { waysOnward } from './onward.js';
import { ProofsDialog } from './ProofsDialog.js';
import { PuzzleNav } from './PuzzleNav.js';
import { ReferenceDialog } from './ReferenceDialog.js';
import { Sheet } from './Sheet.js';
import { useShortcuts } from './shortcuts.js';
import { SolvedCard } from './SolvedCard.js';
import './puzzles.css';

/** Long enough to enjoy the finished sheet before the card covers it. */
const CARD_DELAY_MS = 900;

type Cover = Tab | 'restart' | 'reference' | 'proofs' | 'solved';

/** What the note says when the sheet has nothing to add. */
function usualNote({ game, t, store }: Kit, activePuzzle: ActivePuzzle): Note {
  const { phase } = activePuzzle.frame.value;
  const solve = findSolve(store.progress.value, activePuzzle.address.place.id);
  const seconds = game.hasProofs && solve ? solve.seconds : activePuzzle.seconds.value;
  if (phase === 'done') return { tone: 'good', text: t('note.done', { time: formatSeconds(seconds) }) };
  if (phase === 'answered') return { tone: 'good', text: t('note.answered') };
  if (!solve) return { tone: 'plain', text: t('prompt') };
  return { tone: 'plain', text: t(solve.stars === 1 ? 'note.unproved' : 'note.practice') };
}

interface PuzzleScreenProps {
  readonly kit: Kit;
  readonly activePuzzle: ActivePuzzle;
  readonly go: (address: PuzzleAddress) => void;
}

/** The one screen of every puzzle. */
export function PuzzleScreen({ kit, activePuzzle, go }: PuzzleScreenProps) {
  const { game, look, t, store } = kit;
  const [cover, setCover] = useState<Cover | null>(null);
  const [reading, setReading] = useState<MemberProof | null>(null);
  const scene = useRef<PuzzleScene>(null);
  const { phase } = activePuzzle.frame.value;
  const solveResult = activePuzzle.solveResult.value;
  const close = () => setCover(null);
  const leaveFor = (address: PuzzleAddress) => {
    close();
    setReading(null);
    go(address);
  };
  useLayoutEffect(() => setReading(null), [activePuzzle]);
  useEffect(() => {
    if (!solveResult || phase !== 'done') return undefined;
    const timer = setTimeout(() => setCover((current) => current ?? 'solved'), CARD_DELAY_MS);
    return () => clearTimeout(timer);
  }, [solveResult]);

  const opens = (next: Cover) => () => setCover(next);
  const working = phase !== 'done' && !reading;
  const onward = waysOnward(kit, activePuzzle.address, { go: leaveFor, browse: setCover });
  const undo: ButtonProps = {
    icon: 'undo',
    label: t('undo'),
    repeats: true,
    disabled: !working || !activePuzzle.canUndo.value,
    onClick: () => activePuzzle.undo(),
  };
  const hint: ButtonProps = {
    icon: 'bulb',
    label: t('hint'),
    disabled: !working,
    onClick: () => scene.current?.askHint(),
  };
  const restart: ButtonProps = {
    icon: 'restart',
    label: t('restart.button'),
    disabled: !working,
    onClick: opens('restart'),
  };
  const again: ButtonProps = {
    icon: 'restart',
    label: t('playAgain'),
    onClick: () => activePuzzle.playAgain(),
  };
  const tools = (look.tools ?? []).map(({ id, icon }): ButtonProps => ({
    icon,
    label: t(`tools.${id}`),
    onClick: () => scene.current?.askTool(id),
  }));
  const reference: ButtonProps[] = look.reference
    ? [{ icon: 'book', label: t('reference'), onClick: opens('reference') }]
    : [];
  // A proof gives the answer away, so they are offered once it has been found.
  const mayRead =
    game.hasProofs && !isGuest() && findSolve(store.progress.value, activePuzzle.address.place.id);
  const proofs: ButtonProps[] = mayRead
    ? [{ icon: 'people', label: t('proofs.button'), onClick: opens('proofs') }]
    : [];
  const actions: Record<typeof phase, ButtonProps[]> = {
    open: [undo, hint, ...tools, ...reference, restart],
    answered: [undo, hint, ...tools, ...reference, { ...at(onward, 0), label: t('skipProof') }],
    done: [again, ...proofs, { ...at(onward, 0), appearance: 'primary' }],
    reading: [
      ...proofs,
      { icon: 'back', appearance: 'primary', label: t('proofs.leave'), onClick: () => setReading(null) },
    ],
  };
  const levels: ButtonProps = { icon: 'list', label: t('tabs.levels'), onClick: opens('levels') };
  const boards: ButtonProps[] = [
    { icon: 'calendar', label: t('daily.title'), onClick: opens('daily') },
    ...(isGuest() ? [] : [{ icon: 'trophy', label: t('board.title'), onClick: opens('family') } as const]),
  ];
  const shelf = useShelfDialog({
    game: game.id,
    holder: activePuzzle.workStore,
    onOpen(save) {
      const address = save.game === game.id ? addressOfSave(game, save) : undefined;
      if (address) leaveFor(address);
      return address !== undefined;
    },
  });
  useShortcuts({ undo, hint });

  const note: Note = reading
    ? { tone: 'plain', text: t('proofs.reading', { name: reading.name }) }
    : (activePuzzle.note.value ?? usualNote(kit, activePuzzle));
  return (
    <main
      class="game-page puzzle"
      data-puzzle={activePuzzle.address.place.id}
      data-phase={reading ? 'reading' : phase}
    >
      <GameBar
        game={game.id}
        subtitle={t('rating', { rating: store.progress.value.rating })}
        help={look.help}
        inHand={working ? activePuzzle.address.place.id : undefined}
        commands={[
          levels,
          ...boards,
          ...(working ? [undo, hint, ...tools, restart] : []),
          ...reference,
          ...proofs,
          shelf.command,
        ]}
      />
      <PuzzleNav kit={kit} activePuzzle={activePuzzle} go={leaveFor} browse={setCover} />
      <div class="puzzle-sheet">
        <Sheet kit={kit} activePuzzle={activePuzzle} reading={reading} sceneRef={scene} />
      </div>
      <div class="puzzle-levels">
        <LevelCards kit={kit} current={activePuzzle.address} go={leaveFor} />
        <div class="button-row">
          {boards.map((button) => (
            <Button key={button.icon} {...button} />
          ))}
        </div>
      </div>
      <p class="puzzle-note" data-tone={note.tone} data-long={note.text.length > 110}>
        {note.text}
      </p>
      <div class="puzzle-actions">
        {actions[reading ? 'reading' : phase].map((button, index) => (
          <Button key={index} {...button} />
        ))}
      </div>

      {(cover === 'levels' || cover === 'daily' || cover === 'family') && (
        <Browser
          kit={kit}
          tab={cover}
          current={activePuzzle.address}
          onTab={setCover}
          go={leaveFor}
          onClose={close}
        />
      )}
      {cover === 'restart' && (
        <Confirm
          title={t('restart.title')}
          text={t('restart.text')}
          confirm={t('restart.button')}
          onConfirm={() => activePuzzle.restart()}
          onClose={close}
        />
      )}
      {cover === 'reference' && <ReferenceDialog kit={kit} onClose={close} />}
      {cover === 'proofs' && (
        <ProofsDialog kit={kit} address={activePuzzle.address} onRead={setReading} onClose={close} />
      )}
      {cover === 'solved' && solveResult && (
        <SolvedCard
          kit={kit}
          activePuzzle={activePuzzle}
          solveResult={solveResult.value}
          onward={onward}
          onClose={close}
        />
      )}
      {shelf.dialog}
    </main>
  );
}
