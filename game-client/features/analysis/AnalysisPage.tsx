import { effect } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { hasPart } from '../../../engine/turns/games.js';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import { findGame } from '../../../scenes/registry.js';
import type { PositionEditor } from '../../../scenes/squares/editor.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Failure, NotFound, Spinner } from '../../platform/ui/Notice.js';
import { wordsIn } from '../../platform/words/words.js';
import { OptionFields } from '../../shell/play/OptionFields.js';
import { loadKit, type Kit } from '../../shell/table-screen/kit.js';
import { useEngineAccess } from '../../shell/table/unfinished-matches.js';
import { Analysis } from './analysis.js';
import { AnalysisScreen } from './AnalysisScreen.js';
import { EditorScreen } from './EditorScreen.js';
import { hasEarlier, keep, openAnalysis, keepAsEarlier, readEarlier } from './kept-analyses.js';
import { choicesIn, copyFen } from './PositionFields.js';
import { useDraft } from './useDraft.js';
import './analysis.css';

const t = wordsIn('analysis');

interface NewDialogProps {
  readonly kit: Kit;
  readonly options: object;
  readonly onStart: (options: object) => void;
  readonly onClose: () => void;
}

function NewDialog({ kit, options, onStart, onClose }: NewDialogProps) {
  const { game } = kit;
  const [choices, setChoices] = useState(choicesIn(game, options));
  const start = () => onStart(optionsFrom(game, choices));
  const footer = <Button appearance="primary" label={kit.t('form.start')} start onClick={start} />;
  return (
    <Dialog title={t('new.title')} onClose={onClose} footer={footer}>
      <p>{t('new.text')}</p>
      <OptionFields
        fields={game.optionFields}
        section="options"
        choices={choices}
        onChoose={(key, id) => setChoices({ ...choices, [key]: id })}
        t={kit.t}
      />
    </Dialog>
  );
}

function AnalysisOrEditor({ kit, editor }: { kit: Kit; editor: PositionEditor | undefined }) {
  const handed: unknown = history.state;
  const [{ analysis, count }, setOpened] = useState(() => ({
    analysis: openAnalysis(kit, handed),
    count: 0,
  }));
  const [isAsking, setAsking] = useState(false);
  const { draft, edit, close } = useDraft(kit, editor, analysis, Boolean(handed));
  const accessAt = useEngineAccess(kit.game);
  const [offersEarlier, setOffersEarlier] = useState(false);
  useEffect(
    () =>
      effect(() => {
        keep(kit, analysis);
        setOffersEarlier(hasEarlier(kit));
      }),
    [analysis],
  );
  // What was handed over is kept by now, and a reload must not hand it over again.
  useEffect(() => history.replaceState(null, '', location.pathname), []);

  const replaceWith = (next: Analysis | null) => {
    close();
    setAsking(false);
    if (!next) return;
    keepAsEarlier(kit, analysis);
    setOpened({ analysis: next, count: count + 1 });
  };
  const { options, seat } = analysis.origin;
  if (draft) {
    const onAnalyse = (origin: Analysis['origin']) => replaceWith(new Analysis(kit, origin));
    return <EditorScreen {...{ kit, draft, seat, accessAt, onAnalyse }} onClose={close} />;
  }

  const tools: ButtonProps[] = [{ icon: 'plus', label: t('new.button'), onClick: () => setAsking(true) }];
  const commands: ButtonProps[] = [];
  if (editor) {
    const fen = () => editor.write(editor.arrangementOf(analysis.node.state), options);
    tools.push({ icon: 'edit', label: t('editor.button'), onClick: edit });
    commands.push({ icon: 'copy', label: t('fen.copy'), onClick: () => void copyFen(kit, fen()) });
  }
  if (offersEarlier)
    commands.push({ icon: 'undo', label: t('earlier'), onClick: () => replaceWith(readEarlier(kit)) });
  return (
    <>
      <AnalysisScreen key={count} {...{ kit, analysis, accessAt, tools, commands }} />
      {isAsking && (
        <NewDialog
          kit={kit}
          options={options}
          onStart={(chosen) => replaceWith(new Analysis(kit, { options: chosen, seat: 0 }))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function LoadedPage({ entry }: { entry: TurnsManifest }) {
  const parts = useLoaded(
    () => Promise.all([loadKit(entry), entry.editor?.()]).catch(reloadIfStale),
    [entry],
  );
  if (parts.status === 'loading') return <Spinner />;
  if (parts.status === 'failed') return <Failure error={parts.error} retry={() => location.reload()} />;
  const [kit, editing] = parts.value;
  return <AnalysisOrEditor kit={kit} editor={editing?.editor} />;
}

/** The analysis board of any game that has a judge. */
export function AnalysisPage({ game }: { game: string }) {
  const entry = findGame(game);
  return entry?.kind === 'turns' && hasPart(game, 'judge') ? (
    <LoadedPage key={game} entry={entry} />
  ) : (
    <NotFound />
  );
}
