import { navigate } from 'wouter-preact/use-browser-location';
import drifting from '../../../assets/art/shell/drifting.svg';
import flight from '../../../assets/art/shell/flight.svg';
import type { ArcadeLook } from '../../../scenes/arcade/look.js';
import type { Words } from '../../../scenes/stage/services.js';
import { LOBBY, runPath } from '../../platform/routes.js';
import { Button } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import type { Result } from './useResult.js';
import { variantName } from './variants.js';

interface RunResultProps {
  readonly look: ArcadeLook;
  readonly result: Result;
  readonly best: number;
  readonly t: Words;
  readonly onAgain: () => void;
  readonly onClose: () => void;
}

export function RunResult({ look, result, best, t, onAgain, onClose }: RunResultProps) {
  const { state, score, formerBest, sent } = result;
  const { answer } = sent.value;
  const delivery = answer?.recorded === false ? 'repeated' : sent.value.delivery;
  const run = answer?.run;
  const isRecord = delivery !== 'repeated' && score > formerBest && score >= best;
  const footer = (
    <>
      <Button label={t('allGames')} onClick={() => navigate(LOBBY)} />
      {run !== undefined && (
        <Button label={t('watch.own')} onClick={() => navigate(runPath(look.game.id, run))} />
      )}
      <Button appearance="primary" icon="restart" start label={t('again')} onClick={onAgain} />
    </>
  );
  return (
    <Dialog
      title={t(isRecord ? 'result.record' : 'result.title')}
      onClose={onClose}
      footer={footer}
      class="run-result"
    >
      {!look.summary && <img class="result-art" src={isRecord ? flight : drifting} alt="" />}
      <div class="run-score" data-record={isRecord}>
        <output aria-label={t('score')}>{score}</output>
        <span>
          {[variantName(look.game, state.variant), t('bestIs', { score: best })].filter(Boolean).join(' · ')}
        </span>
      </div>
      {look.summary && (
        <dl class="run-summary">
          {look.summary(state, t).map(({ label, value, picture }) => (
            <div key={label}>
              <dt>
                {picture && <img src={picture} alt="" />}
                {label}
              </dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <p role="status" data-delivery={delivery}>
        {t(delivery === 'unsaved' ? 'errors.unsaved' : `result.${delivery}`)}
      </p>
    </Dialog>
  );
}
