import type { ComponentChildren, ComponentProps } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import type { Note } from '../../../scenes/puzzles/puzzle-scene.js';
import { analysisPath } from '../../platform/routes.js';
import { isGuest } from '../../platform/session/session.js';
import { isDark } from '../../platform/session/theme.js';
import { playSound } from '../../platform/sound/sound.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { wordsIn } from '../../platform/words/words.js';
import { focusStart, topDialog } from '../../shell/input/navigation.js';
import { useChoices } from '../../shell/play/choices.js';
import { GameBar } from '../../shell/play/GameBar.js';
import { OptionFields } from '../../shell/play/OptionFields.js';
import type { Kit as BoardKit } from '../../shell/table-screen/kit.js';
import { useShortcuts } from '../puzzles/shortcuts.js';
import { BoardPuzzle, type BoardTask, type Feedback } from './board-puzzle.js';
import { PuzzleBoard } from './PuzzleBoard.js';
import '../puzzles/puzzles.css';
import './tactics.css';

const t = wordsIn('tactics', 'puzzles');

export interface Advice extends Note {
  readonly title: string;
}

const TONES: Readonly<Record<Feedback, Note['tone']>> = {
  none: 'plain',
  weighing: 'plain',
  right: 'good',
  wrong: 'bad',
  unjudged: 'bad',
};

function adviceAt({ solver, feedback, hint }: BoardPuzzle, prompt: string): Advice {
  const toMove = t(`toMove.${solver}`);
  const now = feedback.value;
  if (now !== 'none')
    return {
      tone: TONES[now],
      title: t(`feedback.${now}.title`),
      text: t(`feedback.${now}.text`, { toMove }),
    };
  if (hint.value === 'none') return { tone: 'plain', title: toMove, text: prompt };
  return { tone: 'hint', title: toMove, text: t(`hints.${hint.value}.text`) };
}

interface BoardPuzzleScreenProps {
  readonly kit: BoardKit;
  readonly task: BoardTask;
  readonly bar: Pick<ComponentProps<typeof GameBar>, 'game' | 'subtitle' | 'help' | 'commands'>;
  readonly nav: ComponentChildren;
  /** Shown where the screen has room for it. */
  readonly aside: ComponentChildren;
  readonly prompt: string;
  /** Takes the note's place once the task is solved. */
  readonly outcome: Advice | undefined;
  /** Those after Hint, or after Analyse once the task is solved. */
  readonly actions: readonly ButtonProps[];
  /** The last action: it skips the task, or leads on from a solved one. */
  readonly onward: ButtonProps | undefined;
  readonly children?: ComponentChildren;
}

/** The puzzle page, with a turn game's board for its sheet. */
export function BoardPuzzleScreen({ kit, task, bar, outcome, onward, ...parts }: BoardPuzzleScreenProps) {
  const { look } = kit;
  const puzzle = useMemo(() => new BoardPuzzle(task, [kit.t('sides.0'), kit.t('sides.1')]), [task]);
  const [choices, choose] = useChoices(`preferences:${kit.game.id}`);
  // The other preferences are about playing against someone.
  const fields = look.preferences?.filter(({ key }) => key === 'board') ?? [];
  const settings = (
    <OptionFields fields={fields} section="preferences" choices={choices} onChoose={choose} t={kit.t} />
  );
  const { table, solver, verdict } = puzzle;
  const state = table.state.value;
  const advice = outcome ?? adviceAt(puzzle, parts.prompt);
  const hint: ButtonProps = {
    icon: puzzle.hint.value === 'move' ? 'play' : 'bulb',
    label: t(`hints.${puzzle.hint.value}.button`),
    disabled: state.mover === null,
    onClick: () => puzzle.askHint(),
  };
  const analyse: ButtonProps = {
    icon: 'lens',
    label: kit.t('analyse'),
    onClick() {
      const { options, names, moves } = state;
      const handed = { options, names, moves, seat: solver, ply: task.before.length };
      navigate(analysisPath(kit.game.id), { state: handed });
    },
  };
  // The analysis board is closed to guests.
  const first = !outcome ? [hint] : isGuest() ? [] : [analyse];
  const last: ButtonProps[] = onward
    ? [{ ...onward, ...(outcome && { appearance: 'primary', start: true }) }]
    : [];
  useShortcuts({ hint, ...(onward && { next: onward }) });
  useEffect(() => void (verdict.value === 'wrong' && playSound('puzzles.wrong')), [verdict.value]);
  useEffect(() => void (outcome && !topDialog() && focusStart()), [task, outcome === undefined]);
  return (
    <main
      class="game-page tactics"
      data-puzzle={task.id}
      data-phase={outcome ? 'done' : 'open'}
      data-due={state.mover !== null}
    >
      <div class="puzzle" style={(isDark.value && look.darkSkin) || look.skin}>
        <GameBar {...bar} inHand={outcome ? undefined : task.id} settings={settings} />
        {parts.nav}
        <div class="puzzle-sheet">
          <PuzzleBoard
            key={task.id}
            kit={kit}
            puzzle={puzzle}
            choices={choices}
            said={`${advice.title} ${advice.text}`}
          />
        </div>
        <div class="puzzle-levels">{parts.aside}</div>
        <div class="puzzle-note" data-tone={advice.tone} data-keep-clear>
          <img src={look.sideMarks[solver]} alt={t(`toMove.${solver}`)} />
          <p>
            <b>{advice.title}</b> <span>{advice.text}</span>
          </p>
        </div>
        {/* New buttons for each puzzle, so that the focus goes back to the board. */}
        <div class="puzzle-actions" key={`${task.id} ${outcome === undefined}`}>
          {[...first, ...parts.actions, ...last].map((button, index) => (
            <Button key={index} {...button} />
          ))}
        </div>
      </div>
      {parts.children}
    </main>
  );
}
