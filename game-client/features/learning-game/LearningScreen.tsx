import { useEffect, useMemo } from 'preact/hooks';
import type { Dangers } from '../../../engine/turns/learning/dangers.js';
import { loadPart } from '../../../engine/turns/games.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { announce } from '../../platform/ui/notify.js';
import { BoardOverlay } from '../../shell/table-screen/board-overlay.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TableScreen, type TableScreenProps } from '../../shell/table-screen/TableScreen.js';
import { outcomeHere, resultOf } from '../../shell/table-screen/wording.js';
import { ownSeat } from '../../shell/table/table.js';
import { Coach } from './coach.js';
import { DoubtCard } from './DoubtCard.js';
import { ThreatMarks } from './ThreatMarks.js';
import { markedBy, t, warningText } from './wording.js';
import './learning.css';

/** The table's words that a learner hears otherwise. */
const REWORDED = ['result.lost', 'reasons.resigned'];

/** The game as a learner meets it: the log has no bad news, and a loss is a good game. */
const gentleKit = (kit: Kit, board: BoardOverlay, learner: number): Kit => ({
  ...kit,
  isGentle: true,
  t: (key, values) => (REWORDED.includes(key) ? t : kit.t)(key, values),
  look: {
    ...kit.look,
    createScene: (services) => board.follow(kit.look.createScene(services)),
    tell: (event, telling) =>
      kit.look
        .tell(event, telling)
        .map((told) => (told.favours === learner ? told : { ...told, favours: undefined })),
  },
});

function CoachedScreen({ dangers, ...props }: TableScreenProps & { dangers: Dangers }) {
  const { table } = props;
  const state = table.state.value;
  const learner = ownSeat(state) ?? 0;
  const board = useMemo(() => new BoardOverlay(), []);
  const kit = useMemo(() => gentleKit(props.kit, board, learner), [props.kit]);
  const coach = useMemo(() => new Coach(table, dangers), [table]);
  const [warnings, doubt] = [coach.warnings.value, coach.doubt.value];

  const remarks = warnings.flatMap((warning) =>
    markedBy(warning.threat).map((place) => [place, warningText(kit, warning)] as const),
  );
  const spoken = [...new Set(remarks.map(([, text]) => text))].join(' ');
  useEffect(() => board.remark(new Map(doubt ? [] : remarks)), [warnings, doubt, spoken]);
  useEffect(() => void (spoken && announce(spoken)), [spoken]);

  const result = resultOf(state);
  return (
    <TableScreen
      {...props}
      kit={kit}
      note={kit.t('learning.name')}
      remark={result && outcomeHere(state, result) === 'lost' ? t('heartening') : undefined}
      draft={coach.draft}
      doubt={
        doubt && <DoubtCard kit={kit} doubt={doubt} learner={learner} onAnswer={(yes) => coach.answer(yes)} />
      }
    >
      <ThreatMarks board={board} warnings={warnings} doubt={doubt} sideMarks={kit.look.sideMarks} />
    </TableScreen>
  );
}

/** The table's screen, with dangers marked and a question before a move that hangs a piece. */
export function LearningScreen(props: TableScreenProps) {
  const { id } = props.kit.game;
  const dangers = useLoaded(() => loadPart(id, 'dangers').catch(reloadIfStale), [id]);
  if (dangers.status === 'loading') return <Spinner />;
  if (dangers.status === 'failed') return <Failure error={dangers.error} retry={() => location.reload()} />;
  return <CoachedScreen {...props} dangers={dangers.value} />;
}
