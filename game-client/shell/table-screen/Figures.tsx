import { at } from '../../../engine/core/lists.js';
import type { ResultFigures } from '../../../host/wire/index.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Medal } from '../../platform/ui/Medal.js';
import { ownSeat, type TableState } from '../table/table.js';
import type { Kit } from './kit.js';
import './figures.css';

/** More would push the final position off a phone. The family board has them all. */
const MOST_SHOWN = 2;

interface FiguresProps {
  readonly kit: Kit;
  readonly state: TableState;
  /** The finished game's id. */
  readonly id: string;
}

function Score({
  kit: { t },
  state: { names },
  score,
}: Omit<FiguresProps, 'id'> & { score: ResultFigures['scores'][number] }) {
  const { seat, rival, won, drawn, played } = score;
  return (
    <li class="figure">
      <small>{drawn > 0 ? t('result.scoreWithDraws', { count: drawn }) : t('result.score')}</small>
      <span>
        <bdi>{names[seat]}</bdi> <b>{won}</b> : <b>{played - won - drawn}</b> <bdi>{names[rival]}</bdi>
      </span>
    </li>
  );
}

/** What the game changed: ratings, the score between its players and awards. A player sees their own, and a room everyone's. */
export function Figures({ kit, state, id }: FiguresProps) {
  const { t } = kit;
  // A game on this device has none until its result has reached the host, which loads them again.
  const figures = useAnswer('GET /records/:id/figures', { id, live: { isDue: () => false } }).value;
  if (!figures) return null;
  const own = ownSeat(state);
  const seats = figures.seats
    .map((each, seat) => ({ ...each, seat }))
    .filter(({ seat }) => own === null || seat === own);
  const whose = (seat: number, label: string) => (own === null ? at(state.names, seat) : label);
  const awards = seats.flatMap(({ seat, awards: earned }) => earned.map((award) => ({ seat, award })));
  return (
    <ul class="result-figures">
      {seats.map(
        ({ seat, rating }) =>
          rating && (
            <li key={seat} class="figure rating">
              <small>
                <bdi>{whose(seat, t('result.rating'))}</bdi>
              </small>
              <span dir="ltr">
                <b>{rating.after}</b>{' '}
                <b data-rose={rating.after >= rating.before}>
                  {rating.after < rating.before ? '−' : '+'}
                  {Math.abs(rating.after - rating.before)}
                </b>
              </span>
            </li>
          ),
      )}
      {figures.scores.slice(0, MOST_SHOWN).map((score) => (
        <Score key={score.rival} kit={kit} state={state} score={score} />
      ))}
      {awards.slice(-MOST_SHOWN).map(({ seat, award }) => (
        <li key={`${seat} ${award.id}`} class="figure earned">
          <Medal award={award} />
          <small>
            <bdi>{whose(seat, t('result.award'))}</bdi>
          </small>
          <b>{t(`awards:${award.id}.name`)}</b>
        </li>
      ))}
    </ul>
  );
}
