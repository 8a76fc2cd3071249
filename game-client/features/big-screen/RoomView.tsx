import './big-screen.css';
import { useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import type { MatchDetail } from '../../../host/wire/index.js';
import { AS_PLAYER, matchPath } from '../../platform/routes.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { wordsIn } from '../../platform/words/words.js';
import { OnlookerScreen } from './OnlookerScreen.js';

const t = wordsIn('sofa');

/** A player's own match on a TV: nothing secret, until they choose to play it there. */
export function RoomView({ kit, detail }: { kit: Kit; detail: MatchDetail }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <OnlookerScreen kit={kit} detail={detail}>
        <Button label={t('room.play')} onClick={() => setAsking(true)} />
      </OnlookerScreen>
      {asking && (
        <Confirm
          title={t('room.title')}
          text={t('room.text')}
          confirm={t('room.show')}
          onConfirm={() => navigate(matchPath(detail) + AS_PLAYER, { replace: true })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
