import { useEffect } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import type { ResultFigures } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Medal } from '../../platform/ui/Medal.js';
import { ownSeat, type TableState } from '../table/table.js';
import { briefNames } from './brief-names.js';
import type { Kit } from './kit.js';
import type { Seating } from './Players.js';
import './figures.css';

/** More would push the final position off a phone. The family board has them all. */
const MOST_SCORES = 2;

interface FiguresProps {
  readonly kit: Kit;
  readonly state: TableState;
  readonly players: Seating;
  /** The finished game's id. */
  readonly id: string;
}

type SeatFigures = ResultFigures['seats'][number];

function Rating({
  label,
  rating: { before, after },
}: {
  label: string;
  rating: NonNullable<SeatFigures['rating']>;
}) {
  return (
    <li class="figure rating">
      <small>
        <bdi>{label}</bdi>
      </small>
      <span dir="ltr">
        <b>{after}</b>{' '}
        <b data-rose={after >= before}>
          {after < before ? '−' : '+'}
          {Math.abs(after - before)}
        </b>
      </span>
    </li>
  );
}

function Score({
  kit: { t },
  state,
  players,
  score,
}: FiguresProps & { score: ResultFigures['scores'][number] }) {
  const { seat, rival, won, drawn, played } = score;
  const face = (of: Seat) => {
    const player = players[of];
    return (
      <span role="img" aria-label={state.names[of]} title={state.names[of]}>
        {player && <Avatar {...player} here={false} />}
      </span>
    );
  };
  return (
    <li class="figure games-won">
      <small>{drawn > 0 ? t('result.scoreWithDraws', { count: drawn }) : t('result.score')}</small>
      <span>
        {face(seat)}
        <b>{won}</b>:<b>{played - won - drawn}</b>
        {face(rival)}
      </span>
    </li>
  );
}

/** The finest of them is named. */
function Awards({ kit: { t }, label, awards }: { kit: Kit; label: string; awards: SeatFigures['awards'] }) {
  const finest = at(awards, awards.length - 1);
  return (
    <li class="figure earned">
      <Medal award={finest} />
      <small>
        <bdi>{label}</bdi>
      </small>
      <b>
        {t(`awards:${finest.id}.name`)} {awards.length > 1 && <bdi dir="ltr">+{awards.length - 1}</bdi>}
      </b>
    </li>
  );
}

/** What the game changed: ratings, the score between its players and awards. A player sees their own, and a room everyone's. */
export function Figures(props: FiguresProps) {
  const { kit, state, id } = props;
  // A game on this device has none until its result has reached the host, which loads them again.
  const figures = useAnswer('GET /records/:id/figures', { id, live: { isDue: () => false } }).value;
  const own = ownSeat(state);
  const ids = own === null ? [] : (figures?.seats[own]?.awards.map((award) => award.id) ?? []);
  useEffect(() => {
    // If it fails, they are merely announced once more.
    if (ids.length > 0) api('POST /awards/seen', { body: { ids } }).catch(ignoreFailure);
  }, [ids.join()]);
  if (!figures) return null;
  const seats = figures.seats
    .map((each, seat) => ({ ...each, seat }))
    .filter(({ seat }) => own === null || seat === own);
  const whose = (seat: Seat, key: string) => (own === null ? at(briefNames(state.names), seat) : kit.t(key));
  return (
    <ul class="result-figures">
      {seats.map(
        ({ seat, rating }) =>
          rating && <Rating key={seat} label={whose(seat, 'result.rating')} rating={rating} />,
      )}
      {figures.scores.slice(0, MOST_SCORES).map((score) => (
        <Score key={score.rival} {...props} score={score} />
      ))}
      {seats.map(
        ({ seat, awards }) =>
          awards.length > 0 && (
            <Awards key={seat} kit={kit} label={whose(seat, 'result.award')} awards={awards} />
          ),
      )}
    </ul>
  );
}
