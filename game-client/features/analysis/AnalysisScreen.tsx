import { useEffect, useMemo, useState } from 'preact/hooks';
import { turnOf } from '../../../engine/turns/contract.js';
import { endUnder } from '../../../engine/turns/notation/rule-draws.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { notify } from '../../platform/ui/notify.js';
import { wordsIn } from '../../platform/words/words.js';
import { listen } from '../../shell/input/controls.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { useOpeningName } from '../../shell/table-screen/useOpeningName.js';
import { finishReason, headline } from '../../shell/table-screen/wording.js';
import type { TableState } from '../../shell/table/table.js';
import type { EngineAccess } from '../../shell/table/unfinished-matches.js';
import { PlayOnDialog } from '../history/PlayOnDialog.js';
import type { Analysis } from './analysis.js';
import { EnginePanel } from './EnginePanel.js';
import { Lines } from './Lines.js';
import { isMove, movesAfter, pathTo, sideLineOf } from './move-tree.js';
import { nodeTo, useWalking } from './useWalking.js';

const t = wordsIn('analysis');
const NOBODY = [null, null];

function statusOf(kit: Kit, state: TableState): string {
  const { status } = state.view;
  const whole = { ...state, seats: [] };
  if (status.kind === 'finished')
    return `${finishReason(kit, whole, status)} ${headline(kit, whole, status)}`;
  // A low screen has no room for the players' cards, which show the score.
  const score = kit.game.scoreOf(state.view)?.join(' : ');
  return [kit.t('status.toMove', { name: kit.t(`sides.${status.turn}`) }), score].filter(Boolean).join(' · ');
}

interface AnalysisScreenProps {
  readonly kit: Kit;
  readonly analysis: Analysis;
  readonly accessAt: EngineAccess;
  /** Ways to another position, shown beside the lines where there is room, and in the menu. */
  readonly tools: readonly ButtonProps[];
  /** In the menu only. */
  readonly commands: readonly ButtonProps[];
}

export function AnalysisScreen({ kit, analysis, accessAt, tools, commands }: AnalysisScreenProps) {
  const { node, table, origin } = analysis;
  const [open, setOpen] = useState<'remove' | 'playOn' | null>(null);
  const close = () => setOpen(null);
  useWalking(analysis);
  const { positions } = analysis;
  const access = useMemo(() => accessAt(positions), [node, accessAt]);
  const opening = useOpeningName(kit.game.id, positions);
  const line = useMemo(() => ({ options: origin.options, seed: 0, plies: pathTo(node) }), [node]);

  const remove = () => (analysis.node.children.length > 0 ? setOpen('remove') : analysis.remove());
  useEffect(
    () =>
      listen(({ code, phase }) => {
        if (code !== 'Delete' || phase !== 'press' || !isMove(analysis.node)) return false;
        remove();
        return true;
      }),
    [analysis],
  );
  const playOn: ButtonProps = {
    icon: 'robot',
    label: t('playOn'),
    disabled:
      turnOf(node.state) === null ||
      access === 'pending' ||
      (origin.isBrought && endUnder(kit.game, line) <= node.ply),
    onClick: () => (access === 'refused' ? notify(kit.t('history:unfinishedMatch')) : setOpen('playOn')),
  };
  const edits: ButtonProps[] = [
    { icon: 'promote', label: t('promote'), disabled: !sideLineOf(node), onClick: () => analysis.promote() },
    { icon: 'erase', label: t('remove.button'), disabled: !isMove(node), onClick: remove },
  ];
  const panel = (
    <div class="analysis">
      <EnginePanel kit={kit} analysis={analysis} access={access} />
      <Lines kit={kit} analysis={analysis} />
      <div class="analysis-tools">
        {[...tools, playOn].map((button) => (
          <Button key={button.icon} {...button} />
        ))}
      </div>
    </div>
  );
  const controls = (
    <>
      <div class="analysis-steps" dir="ltr">
        {(['first', 'back', 'forward', 'last'] as const).map((way) => (
          <Button
            key={way}
            appearance="icon"
            icon={way}
            label={kit.t(`history:steps.${way}`)}
            disabled={!nodeTo(way, analysis)}
            repeats
            onClick={() => analysis.show(nodeTo(way, analysis))}
          />
        ))}
      </div>
      {edits.map((button) => (
        <Button key={button.icon} {...button} appearance="icon" />
      ))}
    </>
  );
  return (
    <>
      <TableScreen
        kit={kit}
        table={table}
        players={NOBODY}
        note={t('title')}
        commands={[...tools, playOn, ...edits, ...commands]}
        afterwards={[]}
        status={statusOf(kit, table.state.value)}
        caption={opening}
        controls={controls}
        panel={panel}
      />
      {open === 'remove' && (
        <Confirm
          title={t('remove.title')}
          text={t('remove.text', { count: movesAfter(node).length })}
          confirm={t('remove.confirm')}
          onConfirm={() => analysis.remove()}
          onClose={close}
        />
      )}
      {open === 'playOn' && (
        <PlayOnDialog kit={kit} line={line} level="normal" seat={turnOf(node.state) ?? 0} onClose={close} />
      )}
    </>
  );
}
