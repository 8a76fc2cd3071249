import { useSignal, type Signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Race } from '../../../host/wire/index.js';
import type { Cabinet } from '../../../scenes/arcade/cabinet.js';
import { findGame } from '../../../scenes/registry.js';
import { api, ApiError, CHECKING_TIMEOUT_MS } from '../../platform/net/api.js';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { memberKey } from '../../platform/session/session.js';
import { loadSounds } from '../../platform/sound/sound.js';
import { readJson, remove, writeJson } from '../../platform/storage/storage.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { loadWords } from '../../platform/words/words.js';
import { ArcadeScreen } from '../arcade/ArcadeScreen.js';
import { keepUnfinished } from '../arcade/unfinished.js';
import { RaceBoard } from './RaceBoard.js';
import type { InRace } from './round.js';
import { t } from './words.js';
import './race.css';

const COUNT_FROM = 3;
const COUNT_MS = 1000;
/** Eight racers behind one gateway stay well within its limit on requests. */
const REPORT_MS = 1500;
/** Time to see how the run ended. */
const LAST_LOOK_MS = 1200;

type Log = readonly unknown[];

/** A finished run is on the device until the host has it, so neither a reload nor a lost request loses it. */
const unsentKey = () => memberKey('race-run');

function unsentRun({ seed }: Race): Log | null {
  const kept = readJson(unsentKey()) as { seed?: unknown; log?: unknown } | null;
  return kept?.seed === seed && Array.isArray(kept.log) ? kept.log : null;
}

async function loadLook(game: string) {
  const entry = findGame(game);
  if (entry?.kind !== 'arcade') throw new Error(`There is no cabinet for ${game}.`);
  const [{ look }] = await Promise.all([entry.load(), loadWords(game)]);
  return look;
}

/** Puts the race's run in the cabinet, counts it in, reports its score and hands over its log. */
function drive(
  { room, round, race }: InRace,
  cabinet: Cabinet,
  count: Signal<number>,
  onOver: (log: Log) => void,
) {
  const { variant, seed } = race;
  const stopKeeping = keepUnfinished(cabinet, 'race');
  if (cabinet.mode !== 'playing' || cabinet.loop.recording.seed !== seed)
    cabinet.restore({ variant, seed, log: [] }, 0);
  const counting = setInterval(() => {
    if (count.peek() > 0 && !document.hidden && --count.value === 0) cabinet.resume();
  }, COUNT_MS);
  const reporting = setInterval(() => {
    const body = { round: round.number, score: cabinet.score };
    if (cabinet.isLive) api('POST /rooms/:code/race/score', { code: room.code, body }).catch(ignoreFailure);
  }, REPORT_MS);
  let lastLook: number | undefined;
  const stopListening = cabinet.listen(() => {
    if (cabinet.mode !== 'over' || lastLook !== undefined) return;
    const { log } = cabinet.loop.recording;
    writeJson(unsentKey(), { seed, log });
    lastLook = window.setTimeout(() => onOver(log), LAST_LOOK_MS);
  });
  return () => {
    [counting, reporting].forEach(clearInterval);
    clearTimeout(lastLook);
    stopListening();
    stopKeeping();
  };
}

function Running({ onOver, ...props }: InRace & { onOver: (log: Log) => void }) {
  const { game } = props.round;
  const look = useLoaded(() => loadLook(game).catch(reloadIfStale), [game], { retryIf: () => true });
  const count = useSignal(COUNT_FROM);
  useEffect(() => loadSounds(game), [game]);
  if (look.status === 'loading') return <Spinner />;
  if (look.status === 'failed') return <Failure error={look.error} retry={look.reload} />;
  const race = {
    commands: props.commands,
    drive: (cabinet: Cabinet) => drive(props, cabinet, count, onOver),
  };
  return (
    <>
      <ArcadeScreen look={look.value} watched={null} race={race} />
      {count.value > 0 && (
        <div class="countdown" role="status">
          <span>{t('race.ready')}</span>
          <b key={count.value}>{count.value}</b>
        </div>
      )}
    </>
  );
}

function HandingIn({ log, ...props }: InRace & { log: Log }) {
  const { live, room, round } = props;
  const handIn = async () => {
    const body = { round: round.number, log };
    const after = await api('POST /rooms/:code/race/run', {
      code: room.code,
      body,
      timeoutMs: CHECKING_TIMEOUT_MS,
    });
    remove(unsentKey());
    live.take(after);
  };
  const sent = useLoaded(handIn, [], { retryIf: (error) => error instanceof ApiError && error.isPassing });
  const isRefused = sent.status === 'failed' && !(sent.error instanceof ApiError && sent.error.isPassing);
  return isRefused ? <Failure error={sent.error} retry={sent.reload} /> : <RaceBoard {...props} />;
}

/** A racer's own screen, until the host has their run. */
export function RaceScreen(props: InRace) {
  const [log, setLog] = useState(() => unsentRun(props.race));
  if (log) return <HandingIn {...props} log={log} />;
  return props.round.ranks ? <RaceBoard {...props} /> : <Running {...props} onOver={setLog} />;
}
