import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import type { Person } from '../../../host/wire/index.js';
import type { IconName } from '../../../scenes/stage/icons.js';
import { currentUser } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Icon } from '../../platform/ui/Icon.js';
import { wordsIn } from '../../platform/words/words.js';
import { useNaming } from './names.js';

export const t = wordsIn('board', 'awards');

interface PanelProps {
  readonly name: string;
  readonly title: string;
  readonly icon: IconName;
  readonly note?: string;
  readonly children: ComponentChildren;
}

/** It takes the focus, so that a gamepad can walk down a page that is mostly figures. */
export function Panel({ name, title, icon, note, children }: PanelProps) {
  return (
    <section class="honour-panel" data-panel={name} aria-label={title} tabIndex={0}>
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {children}
      {note && <p class="hint">{note}</p>}
    </section>
  );
}

export function Named({ id, name }: Person) {
  const nameOf = useNaming();
  return (
    <span class="honour-name">
      <Avatar id={id} name={name} />
      <bdi>{nameOf({ id, name })}</bdi>
    </span>
  );
}

/** A column's words are `columns.<key>`. */
export type Columns<Row> = Readonly<Record<string, (row: Row) => number | null>>;

interface LadderProps<Row> {
  readonly rows: readonly Row[];
  readonly columns: Columns<Row>;
  /** Where a person's name leads. */
  readonly linkOf?: (person: Person) => string;
}

/** The first column ranks the rows. Someone with no figure there comes last, with no place. */
function Ladder<Row extends Person>({ rows, columns, linkOf }: LadderProps<Row>) {
  const figures = Object.values(columns);
  const rank = (row: Row) => figures[0]?.(row) ?? 0;
  return (
    <table class="honour-ladder">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t('columns.who')}</span>
          </th>
          {Object.keys(columns).map((key) => (
            <th key={key} scope="col">
              {t(`columns.${key}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows]
          .sort((a, b) => rank(b) - rank(a))
          .map((row) => {
            const place = rank(row) > 0 ? 1 + rows.filter((other) => rank(other) > rank(row)).length : '';
            const named = <Named id={row.id} name={row.name} />;
            return (
              <tr key={row.id} data-own={row.id === currentUser().id}>
                <th scope="row">
                  <div>
                    <span class="ladder-place" data-place={place}>
                      {place}
                    </span>
                    {linkOf ? <Link href={linkOf(row)}>{named}</Link> : named}
                  </div>
                </th>
                {figures.map((figure, index) => (
                  <td key={index}>{figure(row) ?? '–'}</td>
                ))}
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}

/** Absent until it has a row. */
export function LadderPanel<Row extends Person>(props: Omit<PanelProps, 'children'> & LadderProps<Row>) {
  if (props.rows.length === 0) return null;
  return (
    <Panel {...props}>
      <Ladder {...props} />
    </Panel>
  );
}
