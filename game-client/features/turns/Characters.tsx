import type { ComponentChildren } from 'preact';
import { useEffect, useId, useMemo } from 'preact/hooks';
import { range } from '../../../engine/core/lists.js';
import { LEVELS, type Character } from '../../../engine/turns/computer.js';
import { levelsOf } from '../../../engine/turns/opponent.js';
import { MAX_STRENGTH, STRENGTH_OF } from '../../../engine/turns/strength.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Stepper } from '../../shell/play/Stepper.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { strengthIn } from '../../shell/table/match-me.js';
import { characterFace } from '../../shell/table/names.js';
import './characters.css';

const STRENGTH_STRIDE = 5;

interface Offer {
  readonly kit: Kit;
  /** Who was played last, and whom the Start button would start with. */
  readonly current: Character;
  readonly onPlay: (character: Character) => void;
}

function Card({ id, children, ...offer }: Offer & { id: Character; children: ComponentChildren }) {
  const face = characterFace(id);
  return (
    <button
      type="button"
      class="character"
      data-character={id}
      aria-current={id === offer.current}
      onClick={() => offer.onPlay(id)}
    >
      <Avatar {...face} />
      <b>{face.name}</b>
      <small>{offer.kit.t(`levels.${id}`)}</small>
      {children}
    </button>
  );
}

const Meter = ({ strength }: { strength: number }) => (
  <span class="character-meter" style={{ '--filled': strength / MAX_STRENGTH }} />
);

function MatchMeCard(offer: Offer) {
  const { game, t } = offer.kit;
  const copy = useMemo(() => strengthIn(game.id), [game]);
  useEffect(() => copy.host.watch(), [copy]);
  const { strength } = copy.current.value;
  const note = t('matchMe.note', { strength });
  return (
    <Card {...offer} id="match">
      <span role="img" aria-label={note} title={note}>
        <Meter strength={strength} />
      </span>
    </Card>
  );
}

/** The computer's characters, weakest first. A tap on one starts the game. "Match me" is for a game of two. */
export function Characters({ isDuel, ...offer }: Offer & { isDuel: boolean }) {
  const { game, t } = offer.kit;
  const labelId = useId();
  return (
    <div class="choice characters" role="group" aria-labelledby={labelId}>
      <span class="field-label" id={labelId}>
        {t('form.pickOpponent')}
      </span>
      <div>
        {levelsOf(game.id).map((level) => (
          <Card key={level} {...offer} id={level}>
            <span class="character-stars">
              {range(LEVELS.indexOf(level) + 1).map((star) => (
                <i key={star} />
              ))}
            </span>
          </Card>
        ))}
        {isDuel && <MatchMeCard {...offer} />}
      </div>
    </div>
  );
}

interface StrengthFieldProps extends Offer {
  readonly value: number;
  readonly onChange: (strength: number) => void;
}

/** The character whose strength is chosen by hand. */
export function StrengthField({ value, onChange, ...offer }: StrengthFieldProps) {
  const { t } = offer.kit;
  return (
    <div class="strength-field">
      <Card {...offer} id="custom">
        <Meter strength={value} />
      </Card>
      <div class="field">
        <Stepper
          label={t('byHand.label')}
          value={value}
          least={0}
          most={MAX_STRENGTH}
          strideFrom={() => STRENGTH_STRIDE}
          onChange={onChange}
        />
        <p class="field-label">{t('byHand.note', STRENGTH_OF)}</p>
      </div>
    </div>
  );
}
