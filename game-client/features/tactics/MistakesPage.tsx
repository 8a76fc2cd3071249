import { useEffect, useMemo, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { RuleError } from '../../../engine/core/rule-error.js';
import { parseMistake, type Mistake } from '../../../engine/puzzles/mistakes.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { MISTAKE_LOSS } from '../../../engine/turns/review.js';
import { isSameMove } from '../../../engine/turns/step.js';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import { findGame } from '../../../scenes/registry.js';
import { withPatience } from '../../platform/net/patience.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { historyPath } from '../../platform/routes.js';
import { loadSounds, playSound } from '../../platform/sound/sound.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Failure, NotFound, Notice, Spinner } from '../../platform/ui/Notice.js';
import { wordsIn } from '../../platform/words/words.js';
import { loadKit, type Kit as BoardKit } from '../../shell/table-screen/kit.js';
import { Reviewer } from '../history/reviewer.js';
import { MistakeStore } from '../puzzles/mistake-store.js';
import { tacticsButton } from '../puzzles/tactics-button.js';
import { BoardPuzzleScreen, type Advice } from './BoardPuzzleScreen.js';
import { MistakeTask } from './mistake-task.js';

const t = wordsIn('tactics', 'puzzles');

interface Shared {
  readonly kit: BoardKit;
  readonly store: MistakeStore;
  /** The way back to the game's tactics. */
  readonly tactics: ButtonProps;
}

/** The open mistakes, but for any that the device has kept badly. */
const roundOf = ({ kit, store }: Shared): Mistake[] =>
  store.list.peek().open.flatMap((stored) => {
    try {
      return parseMistake(kit.game, stored);
    } catch (error) {
      if (error instanceof RuleError) return [];
      throw error;
    }
  });

function useTask({ kit: { game }, store }: Shared, mistake: Mistake): MistakeTask {
  const { id, options, moves } = mistake;
  const { task, reviewer } = useMemo(() => {
    const match = restoreMatch(game, { options, seed: 0, moves });
    const reviewer = new Reviewer({ match, ownSeat: null, isBrought: false });
    const task = new MistakeTask(game, mistake, {
      isAsGood: async (move) =>
        (await reviewer.weigh({ ply: moves.length, loss: MISTAKE_LOSS }, move)).grade === 'best',
      onSolved(isUnaided) {
        playSound(isUnaided ? 'puzzles.solved' : 'puzzles.found');
        if (isUnaided) store.add({ found: [], solved: [id] });
      },
    });
    return { task, reviewer };
  }, [mistake]);
  useEffect(() => () => reviewer.close(), [reviewer]);
  return task;
}

/** In the game's own notation. */
function useNames({ game, look, t }: BoardKit, mistake: Mistake) {
  const nameOf = (move: object) => {
    const { options, moves } = mistake;
    const last = restoreMatch(game, { options, seed: 0, moves: [...moves, move] }).plies.at(-1);
    return (last && look.notation?.(last.event, t)) ?? '';
  };
  return useMemo(() => ({ played: nameOf(mistake.played), better: nameOf(mistake.better) }), [mistake]);
}

interface MistakeScreenProps extends Shared {
  readonly mistake: Mistake;
  readonly place: { readonly number: number; readonly total: number };
  readonly onNext: () => void;
}

function MistakeScreen({ mistake, place, onNext, ...shared }: MistakeScreenProps) {
  const { kit, store, tactics } = shared;
  const task = useTask(shared, mistake);
  const names = useNames(kit, mistake);
  const [found] = task.progress.value.line;
  const outcome: Advice | undefined = found && {
    tone: 'good',
    title: t(task.isUnaided ? 'card.solved' : 'mine.found'),
    text: [
      !isSameMove(found, mistake.better) && t('mine.asGood', names),
      t(task.isUnaided ? 'mine.gone' : 'mine.comesBack'),
    ]
      .filter(Boolean)
      .join(' '),
  };
  const forget: ButtonProps = {
    icon: 'erase',
    label: t('mine.forget'),
    onClick() {
      store.add({ found: [], solved: [mistake.id] });
      onNext();
    },
  };
  const bar = {
    game: kit.game.id,
    subtitle:
      kit.game.optionFields.length > 0
        ? kit.look.variant({ ...mistake.options, clock: undefined }, kit.t)
        : '',
    help: kit.look.help(mistake.options),
    commands: [tactics, forget],
  };
  return (
    <BoardPuzzleScreen
      kit={kit}
      task={task}
      bar={bar}
      nav={
        <p class="puzzle-nav puzzle-name">
          <b>{t('mine.title')}</b> <small>{t('numberOf', place)}</small>
        </p>
      }
      aside={<p class="tactics-card">{t('mine.about')}</p>}
      prompt={t('mine.prompt', names)}
      outcome={outcome}
      actions={[tactics]}
      onward={{ icon: 'forward', label: t(outcome ? 'nextPuzzle' : 'skip'), onClick: onNext }}
    />
  );
}

/** Each open mistake comes once in a round. Those that were not solved unaided are in the next round too. */
function Rounds(shared: Shared) {
  const { kit, store, tactics } = shared;
  const [round, setRound] = useState(() => roundOf(shared));
  const [index, setIndex] = useState(0);
  useEffect(() => store.host.watch(), [store]);
  const mistake = round[index];
  if (mistake) {
    const place = { number: index + 1, total: round.length };
    return <MistakeScreen {...shared} mistake={mistake} place={place} onNext={() => setIndex(index + 1)} />;
  }
  const { open, solved } = store.list.value;
  const state = open.length > 0 ? 'left' : solved.length > 0 ? 'cleared' : 'none';
  const again = () => {
    setRound(roundOf(shared));
    setIndex(0);
  };
  return (
    <Notice title={t(`mine.${state}.title`)} text={t(`mine.${state}.text`, { count: open.length })}>
      {state === 'left' ? (
        <Button appearance="primary" start icon="restart" label={t('mine.again')} onClick={again} />
      ) : (
        <Link class="button primary" href={historyPath({ game: kit.game.id })}>
          <Icon name="list" />
          {t('common:tabs.history')}
        </Link>
      )}
      <Button {...tactics} />
    </Notice>
  );
}

function Mistakes({ entry, tactics }: { entry: TurnsManifest; tactics: ButtonProps }) {
  const opened = useLoaded(async () => {
    const store = new MistakeStore(entry.id);
    const [kit] = await Promise.all([
      loadKit(entry).catch(reloadIfStale),
      withPatience(store.host.refresh()),
    ]);
    loadSounds('puzzles');
    return { kit, store };
  }, [entry]);
  if (opened.status === 'loading') return <Spinner />;
  if (opened.status === 'failed') return <Failure error={opened.error} retry={() => location.reload()} />;
  return <Rounds {...opened.value} tactics={tactics} />;
}

/** From my games: the mistakes that Review has found in the member's own moves. */
export function MistakesPage({ game }: { game: string }) {
  const entry = findGame(game);
  const [tactics] = tacticsButton(game);
  return entry?.kind === 'turns' && tactics ? (
    <Mistakes key={game} entry={entry} tactics={tactics} />
  ) : (
    <NotFound />
  );
}
