import { effect } from '@preact/signals';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import type { ArcadeScene } from '../../../scenes/arcade/arcade-scene.js';
import type { Cabinet } from '../../../scenes/arcade/cabinet.js';
import type { ArcadeLook } from '../../../scenes/arcade/look.js';
import type { PageServices } from '../../../scenes/arcade/page-services.js';
import { gamePath } from '../../platform/routes.js';
import { soundOn, toggleSound } from '../../platform/sound/sound.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { gameName, language } from '../../platform/words/words.js';
import { useChoices } from '../../shell/play/choices.js';
import { fullScreenButton } from '../../shell/play/full-screen.js';
import { GameBar } from '../../shell/play/GameBar.js';
import { completeChoices, OptionFields } from '../../shell/play/OptionFields.js';
import { stageServices } from '../../shell/play/services.js';
import { StageView } from '../../shell/play/StageView.js';
import { bestsIn } from './bests.js';
import { RunResult } from './RunResult.js';
import { useCabinet } from './useCabinet.js';
import { useResult } from './useResult.js';
import { variantName } from './variants.js';
import { WatchBar, type WatchedRun } from './WatchBar.js';
import './arcade.css';

/** Long enough for a player who is still pressing buttons to stop, and not to start another run before the card shows. */
const RESULT_DELAY_MS = 1200;

export interface ArcadeScreenProps {
  readonly look: ArcadeLook;
  readonly watched: WatchedRun | null;
  /** There is then one run, which the race starts and ends, and the race's own entries in the menu. */
  readonly race?: {
    readonly drive: (cabinet: Cabinet) => () => void;
    readonly commands: readonly ButtonProps[];
  };
}

/** The one screen of every arcade game. */
export function ArcadeScreen({ look, watched, race }: ArcadeScreenProps) {
  const { game, preferences: fields = [] } = look;
  const services = useMemo(() => stageServices(game.id, 'arcade'), [game, language.value]);
  const { t } = services;
  const cabinet = useCabinet(game, watched?.recording, () => services.reducedMotion(), race?.drive);
  const bests = useMemo(() => bestsIn(game.id), [game]);
  useEffect(() => bests.host.watch(), [bests]);

  const result = useResult(cabinet, bests, race !== undefined);
  const [showsResult, setShowsResult] = useState(false);
  const settled = useRef(false);
  useEffect(() => {
    const settle = (done: boolean) => setShowsResult((settled.current = done));
    settle(false);
    const timer = result ? setTimeout(() => settle(true), RESULT_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [result?.key]);

  const scene = useRef<ArcadeScene>();
  const [chosen, choose] = useChoices(`preferences:${game.id}`);
  const preferences = useRef(chosen);
  preferences.current = completeChoices(fields, chosen);
  useEffect(() => scene.current?.restyle(), [chosen]);

  const [wanted, setWanted] = useState<string | null>(null);
  const pageServices: PageServices = {
    start(variant) {
      if (race) return;
      if (watched) return navigate(gamePath(game.id));
      if (cabinet.mode === 'over' && !settled.current) return;
      if (cabinet.mode !== 'playing' || cabinet.score === 0) return cabinet.start(variant);
      cabinet.pause();
      setWanted(variant);
    },
    best: (variant) => bests.current.peek()[variant] ?? 0,
    soundIsOn: () => soundOn.peek(),
    toggleSound,
    fullScreenButton,
    preference: (key) => preferences.current[key] ?? '',
  };
  const createScene = (signal: AbortSignal) => {
    const created = (scene.current = look.createScene(services, cabinet, pageServices));
    created.connect(signal);
    const stop = effect(() => {
      void [soundOn.value, bests.current.value, fullScreenButton()];
      created.refresh();
    });
    signal.addEventListener('abort', stop);
    return created;
  };

  // Only the run that the menu itself paused goes on when it closes, and not while a question is open.
  const pausedByMenu = useRef(false);
  const onCovered = (covered: boolean) => {
    if (covered) {
      pausedByMenu.current = !cabinet.paused;
      cabinet.pause();
    } else if (pausedByMenu.current && wanted === null) {
      cabinet.resume();
    }
  };
  const newRun = (variant: string): ButtonProps => ({
    icon: 'restart',
    label: [t('newRun'), variantName(game, variant)].filter(Boolean).join(' · '),
    onClick: () => pageServices.start(variant),
  });

  const { mode, state } = cabinet;
  const subtitle = mode === 'demo' ? t('demo') : variantName(game, state.variant);
  return (
    <main class="game-page arcade" data-mode={mode} data-live={cabinet.isLive} data-paused={cabinet.paused}>
      <div class="arcade-layout" style={look.skin}>
        <GameBar
          game={game.id}
          subtitle={[subtitle, cabinet.paused && t('paused')].filter(Boolean).join(' · ')}
          help={look.help}
          inHand={mode === 'playing' ? String(cabinet.loop.recording.seed) : undefined}
          commands={race?.commands ?? (watched ? [] : game.variants.map(newRun))}
          settings={
            <OptionFields fields={fields} section="preferences" choices={chosen} onChoose={choose} t={t} />
          }
          onCovered={onCovered}
        />
        <div class="arcade-stage">
          <StageView label={gameName(game.id)} services={services} create={createScene} />
        </div>
        {watched && <WatchBar run={watched} cabinet={cabinet} t={t} />}
      </div>
      {wanted !== null && (
        <Confirm
          title={t('abandon.title')}
          text={t('abandon.text', { score: cabinet.score })}
          confirm={t('abandon.confirm')}
          onConfirm={() => cabinet.start(wanted)}
          onClose={() => setWanted(null)}
        />
      )}
      {result && showsResult && (
        <RunResult
          look={look}
          result={result}
          best={bests.current.value[state.variant] ?? 0}
          t={t}
          onAgain={() => cabinet.start(state.variant)}
          onClose={() => setShowsResult(false)}
        />
      )}
    </main>
  );
}
