import { useState } from 'preact/hooks';
import type { PuzzleBoard, PuzzleRank } from '../../../host/wire/index.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName } from '../../platform/words/words.js';
import type { Kit } from './kit.js';
import { Ranking, type Column } from './Ranking.js';
import { offeredGames } from './tactics-entries.js';

const FIGURES = ['rating', 'solved', 'proved', 'solvedThisMonth', 'streak'] as const;

export function FamilyBoard({ kit: { game, t } }: { kit: Kit }) {
  const [shown, setShown] = useState(game.id);
  const board = useAnswer('GET /:game/board', { game: shown });
  const options = offeredGames()
    .filter(({ kind }) => kind === 'puzzle')
    .map(({ id }) => ({ id, label: gameName(id) }));
  const columnsOf = ({ hasProofs }: PuzzleBoard) =>
    FIGURES.filter((figure) => hasProofs || figure !== 'proved').map((figure): Column<PuzzleRank> => ({
      title: t(`columns.${figure}`),
      show: (row) => row[figure],
    }));
  return (
    <>
      <Choice label={t('board.title')} options={options} value={shown} onChange={setShown} />
      {board.status === 'loading' && <p class="empty">{t('loading')}</p>}
      <Unread of={board} words="puzzles" />
      {board.value?.members.length === 0 && <p class="empty">{t('board.nobody')}</p>}
      {board.value && board.value.members.length > 0 && (
        <Ranking label={gameName(shown)} rows={board.value.members} columns={columnsOf(board.value)} />
      )}
    </>
  );
}
