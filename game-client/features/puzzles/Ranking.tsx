import type { Person } from '../../../host/wire/index.js';
import { currentUser } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';

export interface Column<Row> {
  readonly title: string;
  readonly show: (row: Row) => string | number;
}

interface RankingProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
}

/** Members in order, with the reader's own row picked out. */
export function Ranking<Row extends Person>({ label, rows, columns }: RankingProps<Row>) {
  return (
    <table class="puzzle-ranking" aria-label={label} data-wide={columns.length > 3}>
      <thead>
        <tr>
          <td />
          {columns.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.id} aria-current={row.id === currentUser().id}>
            <th scope="row">
              <div>
                <small>{index + 1}</small>
                <Avatar id={row.id} name={row.name} />
                <bdi>{row.name}</bdi>
              </div>
            </th>
            {columns.map(({ title, show }) => (
              <td key={title}>{show(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
