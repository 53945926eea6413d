import type { JSX } from 'preact';
import { nameOf } from '../../language/language.ts';
import { playerName, unitName } from '../../language/names.ts';
import { type Count, type TallyRow, totalOf } from '../../reports/tally.ts';
import type { Position } from '../../rules/position.ts';
import { startingPosition } from '../../rules/start.ts';
import { Emblem, liveryOf } from '../table/index.ts';
import { language, t } from '../ui/index.ts';
import { END } from './texts.ts';

const COLUMNS = ['started', 'dead', 'fled', 'surviving', 'kills'] as const;

function CountRow({ name, count }: { name: string; count: Count }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {COLUMNS.map((column) => (
        <td key={column} class={count[column] === 0 ? 'numeric muted' : 'numeric'}>
          {count[column]}
        </td>
      ))}
    </tr>
  );
}

export function Losses(props: { player: string; position: Position; rows: readonly TallyRow[] }): JSX.Element {
  const { player, position, rows } = props;
  // By the end a unit may go by the name of the commander who outlived it.
  const start = startingPosition(position.scenario);
  const nameOfRow = ({ id, label, creature }: TallyRow): string =>
    start.units.some((unit) => unit.id === id)
      ? unitName(language.value, start, id)
      : (nameOf(language.value, label) ?? nameOf(language.value, creature) ?? id);
  return (
    <table class="end-losses tally">
      <caption>
        <Emblem livery={liveryOf(position, player)} /> {playerName(language.value, position, player)}
      </caption>
      <thead>
        <tr>
          <th>{t(END.unit)}</th>
          {COLUMNS.map((column) => (
            <th key={column} class="numeric">
              {t(END[column])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <CountRow key={row.id} name={nameOfRow(row)} count={row} />
        ))}
      </tbody>
      <tfoot>
        <CountRow name={t(END.total)} count={totalOf(rows)} />
      </tfoot>
    </table>
  );
}
