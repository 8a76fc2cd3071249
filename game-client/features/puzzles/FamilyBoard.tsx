import { useState } from 'preact/hooks';
import type { PuzzleBoard, PuzzleRank } from '../../../host/wire/index.js';
import { games } from '../../../scenes/registry.js';
import { useLoaded } from '../../platform/net/useLoaded.js';
import { api } from '../../platform/net/api.js';
import { deliveries } from '../../platform/sync/outbox.js';
import { Choice } from '../../platform/ui/Choice.js';
import { gameName } from '../../platform/words/words.js';
import { Awaited } from './Awaited.js';
import type { Kit } from './kit.js';
import { Ranking, type Column } from './Ranking.js';

const FIGURES = ['rating', 'solved', 'proved', 'solvedThisMonth', 'streak'] as const;

export function FamilyBoard({ kit: { game, t } }: { kit: Kit }) {
  const [shown, setShown] = useState(game.id);
  const board = useLoaded(() => api.get<PuzzleBoard>(`/${shown}/board`), [shown, deliveries.value]);
  const options = games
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
      <Awaited loaded={board}>
        {(answer) =>
          answer.members.length > 0 ? (
            <Ranking label={gameName(shown)} rows={answer.members} columns={columnsOf(answer)} />
          ) : (
            <p class="empty">{t('board.nobody')}</p>
          )
        }
      </Awaited>
    </>
  );
}
