import { computed, useSignal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { turnOf } from '../../../engine/turns/contract.js';
import { SetupError } from '../../../engine/turns/setup-error.js';
import { otherSide, type Side } from '../../../engine/turns/two-seats.js';
import { EditorScene } from '../../../scenes/squares/editor-scene.js';
import { playSound } from '../../platform/sound/sound.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { notify } from '../../platform/ui/notify.js';
import { gameName, wordsIn } from '../../platform/words/words.js';
import { listen } from '../../shell/input/controls.js';
import { useChoices } from '../../shell/play/choices.js';
import { GameBar } from '../../shell/play/GameBar.js';
import { stageServices } from '../../shell/play/services.js';
import { StageView } from '../../shell/play/StageView.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { TablePage } from '../../shell/table-screen/TablePage.js';
import type { EngineAccess } from '../../shell/table/unfinished-matches.js';
import { PlayOnDialog } from '../history/PlayOnDialog.js';
import type { Origin } from './origin.js';
import type { Draft } from './draft.js';
import { Palette } from './Palette.js';
import { faultText, PositionFields } from './PositionFields.js';
import './editor.css';

const t = wordsIn('analysis');

interface EditorScreenProps {
  readonly kit: Kit;
  readonly draft: Draft;
  /** The side that the board faces at first. */
  readonly seat: Side;
  readonly accessAt: EngineAccess;
  readonly onAnalyse: (origin: Origin) => void;
  readonly onClose: () => void;
}

export function EditorScreen({ kit, draft, seat, accessAt, onAnalyse, onClose }: EditorScreenProps) {
  const { game, look } = kit;
  const [open, setOpen] = useState<'fields' | 'playOn' | null>(null);
  const close = () => setOpen(null);
  const near = useSignal(seat);
  const flip = () => void (near.value = otherSide(near.value));
  useEffect(
    () =>
      listen(({ action, code, ctrl, phase }) => {
        if (phase !== 'press' || ctrl || (code !== 'KeyF' && action !== 'aux')) return false;
        flip();
        return true;
      }),
    [],
  );

  const [preferences] = useChoices(`preferences:${game.id}`);
  const services = useMemo(() => stageServices(game.id, 'table'), [draft]);
  const create = (signal: AbortSignal) => {
    const frame = computed(() => ({
      placement: draft.arrangement.value.placement,
      picked: draft.picked.value,
      near: near.value,
      preferences,
    }));
    const sound = (isMade: boolean) => void (isMade && playSound('squares.move'));
    const scene = new EditorScene(
      services,
      draft.editor,
      { touch: (square) => sound(draft.touch(square)), carry: (from, to) => sound(draft.carry(from, to)) },
      frame.peek(),
    );
    signal.addEventListener(
      'abort',
      frame.subscribe((next) => scene.show(next)),
    );
    return scene;
  };

  const checked = draft.start.value;
  const start = checked instanceof SetupError ? null : checked;
  const access = start && accessAt([start.state]);
  const { toMove } = draft.arrangement.value;
  const verdict = (
    <p class="editor-verdict" role="status" data-legal={start !== null}>
      {checked instanceof SetupError
        ? faultText(kit, checked)
        : kit.t(checked.isOver ? 'analysis:editor.over' : 'status.toMove', {
            name: kit.t(`sides.${toMove}`),
          })}
    </p>
  );
  const back: ButtonProps = { icon: 'close', label: t('editor.close'), onClick: onClose };
  const tools: ButtonProps[] = [
    { icon: 'bin', label: t('editor.clear'), onClick: () => draft.clear() },
    { icon: 'restart', label: t('editor.reset'), onClick: () => draft.reset() },
    { icon: 'flip', label: kit.t('flip'), onClick: flip },
  ];
  return (
    <>
      <TablePage kit={kit} phase="free" showsResult={false} class="editing">
        <GameBar
          game={game.id}
          subtitle={t('editor.title')}
          help={look.help(draft.options.value)}
          commands={[back, ...tools]}
        />
        <div class="table-board">
          <StageView
            label={kit.t('board', { game: gameName(game.id) })}
            services={services}
            create={create}
          />
        </div>
        <div class="editor">
          <Palette kit={kit} draft={draft} />
          <div class="editor-tools">
            <Button icon="sliders" label={t('editor.fields')} onClick={() => setOpen('fields')} />
            {tools.map((button) => (
              <Button key={button.icon} {...button} />
            ))}
          </div>
          <PositionFields kit={kit} draft={draft} />
          {verdict}
          <div class="editor-ways">
            <Button {...back} appearance="icon" />
            <Button
              icon="robot"
              label={t('playOn')}
              disabled={!start || start.isOver || access === 'pending'}
              onClick={() =>
                access === 'refused' ? notify(kit.t('history:unfinishedMatch')) : setOpen('playOn')
              }
            />
            <Button
              icon="lens"
              appearance="primary"
              label={kit.t('analyse')}
              disabled={!start}
              onClick={() => start && onAnalyse({ options: start.options, seat: near.value })}
            />
          </div>
        </div>
      </TablePage>
      {open === 'fields' && (
        <Dialog
          title={t('editor.fields')}
          onClose={close}
          footer={<Button appearance="primary" label={t('editor.done')} start onClick={close} />}
        >
          {verdict}
          <PositionFields kit={kit} draft={draft} />
        </Dialog>
      )}
      {open === 'playOn' && start && (
        <PlayOnDialog
          kit={kit}
          line={{ options: start.options, seed: 0, plies: [] }}
          level="normal"
          seat={turnOf(start.state) ?? 0}
          onClose={close}
        />
      )}
    </>
  );
}
