import { useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import type { Level } from '../../../engine/turns/computer.js';
import type { Seat } from '../../../engine/turns/contract.js';
import type { GameLine } from '../../../engine/turns/match.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { seatsOf } from '../../../engine/turns/seats.js';
import { newKey } from '../../platform/net/keys.js';
import { savePath } from '../../platform/sync/shelf.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { addSave } from '../../shell/table/saves.js';
import { LevelField } from '../turns/LevelField.js';

interface PlayOnProps {
  readonly kit: Kit;
  readonly line: GameLine;
  readonly level: Level;
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** Makes the position at the end of a line a new game against the computer, with fresh clocks. */
export function PlayOnDialog({ kit: { game, look, t }, line, onClose, ...initial }: PlayOnProps) {
  const [level, setLevel] = useState(initial.level);
  const [seat, setSeat] = useState(initial.seat);
  const start = () => {
    const { options, seed, plies: played } = line;
    const [moves, movers] = [played.map(({ move }) => move), played.map(({ event }) => event.by)];
    const computers = seatsOf(options).filter((other) => other !== seat);
    // Each move so far has used up its own increment, which leaves both clocks as they began.
    const clocks = game.clocksOf?.(options);
    const moveTimes = played.map(({ event }) => (clocks?.[event.by]?.increment ?? 0) * 1000);
    const match = restoreMatch(game, {
      options,
      seed,
      moves,
      movers,
      moveTimes,
      computers,
      turnStartedAt: Date.now(),
    });
    const computer = { level, version: 0 };
    const { file } = addSave({ key: newKey(), match, computer, hinted: true }, Date.now());
    navigate(savePath(file.known));
  };
  const footer = (
    <>
      <Button label={t('cancel')} onClick={onClose} />
      <Button label={t('form.start')} appearance="primary" start onClick={start} />
    </>
  );
  return (
    <Dialog title={t('history:playOn.title')} onClose={onClose} footer={footer}>
      <p>{t('history:playOn.text')}</p>
      <LevelField kit={{ game, t }} value={level} onChange={setLevel} />
      <Choice
        label={t('form.side')}
        options={seatsOf(line.options).map((side) => ({
          id: String(side),
          label: t(`sides.${side}`),
          picture: <img src={look.sideMarks[side]} alt="" />,
        }))}
        value={String(seat)}
        onChange={(id) => setSeat(Number(id))}
      />
    </Dialog>
  );
}
