import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import { findSolve } from '../../../engine/puzzles/progress.js';
import type { MemberProof } from '../../../host/wire/index.js';
import type { Note, PuzzleScene } from '../../../scenes/puzzles/puzzle-scene.js';
import { isGuest } from '../../platform/session/session.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { formatSeconds } from '../../platform/words/format.js';
import { GameBar } from '../../shell/play/GameBar.js';
import type { ActivePuzzle } from './active-puzzle.js';
import { PuzzleNumbers } from './Browser.js';
import type { Kit, SheetKit } from './kit.js';
import { LevelCards } from './LevelCards.js';
import { waysOnward } from './onward.js';
import { ProofsDialog } from './ProofsDialog.js';
import { PuzzleNav } from './PuzzleNav.js';
import { ReferenceDialog } from './ReferenceDialog.js';
import { Sheet } from './Sheet.js';
import { useShortcuts } from './shortcuts.js';
import { SolvedCard } from './SolvedCard.js';
import { useActivePuzzle } from './useActivePuzzle.js';
import { useBrowser } from './useBrowser.js';
import './puzzles.css';

type Cover = 'restart' | 'reference' | 'proofs';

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

/** The screen of every puzzle that has a sheet of its own. */
export function PuzzleScreen({ kit, first }: { kit: SheetKit; first: ActivePuzzle }) {
  const { game, look, t, store } = kit;
  const { activePuzzle, go } = useActivePuzzle(kit, first);
  const browser = useBrowser(kit, activePuzzle, go);
  const [cover, setCover] = useState<Cover | null>(null);
  const [reading, setReading] = useState<MemberProof | null>(null);
  const scene = useRef<PuzzleScene>(null);
  const { phase } = activePuzzle.frame.value;
  const close = () => setCover(null);
  useLayoutEffect(() => setReading(null), [activePuzzle]);

  const opens = (next: Cover) => () => setCover(next);
  const working = phase !== 'done' && !reading;
  const onward = waysOnward(kit, activePuzzle.address, browser);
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
  useShortcuts({ undo, hint });

  const note: Note = reading
    ? { tone: 'plain', text: t('proofs.reading', { name: reading.name }) }
    : (activePuzzle.note.value ?? usualNote(kit, activePuzzle));
  const levelCards = <LevelCards kit={kit} current={activePuzzle.address} go={browser.go} />;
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
          browser.levels,
          ...browser.boards,
          ...(working ? [undo, hint, ...tools, restart] : []),
          ...reference,
          ...proofs,
          browser.shelf,
        ]}
      />
      <PuzzleNav kit={kit} activePuzzle={activePuzzle} go={browser.go} browse={browser.browse} />
      <div class="puzzle-sheet">
        <Sheet kit={kit} activePuzzle={activePuzzle} reading={reading} sceneRef={scene} />
      </div>
      <div class="puzzle-levels">
        {levelCards}
        <div class="button-row">
          {browser.boards.map((button) => (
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

      {browser.dialogs(
        <>
          {levelCards}
          {!activePuzzle.address.date && (
            <PuzzleNumbers kit={kit} current={activePuzzle.address} go={browser.go} />
          )}
        </>,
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
      <SolvedCard kit={kit} activePuzzle={activePuzzle} onward={onward} />
    </main>
  );
}
