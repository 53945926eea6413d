import type { JSX } from 'preact';
import type { Passage } from '../../language/rulebook/index.ts';
import { RULEBOOK } from '../../language/rulebook/words.ts';
import { ORIGIN_NAMES } from '../../language/terms.ts';
import { DIAGRAMS } from '../../reports/rulebook/diagrams.ts';
import type { Origin } from '../../rules/names.ts';
import { Badge, href, language, t } from '../ui/index.ts';
import { diagramInChosenUnit, inChosenUnit } from './lengths.ts';

const TONES = { core: 'good', srd: 'info', house: 'warning' } as const;

export function OriginBadge({ origin }: { origin: Origin }): JSX.Element {
  return <Badge tone={TONES[origin]}>{t(ORIGIN_NAMES[origin])}</Badge>;
}

/** The rulebook's light markup: *terms*, `names` and [links](rule). */
export function Marked({ text }: { text: string }): JSX.Element {
  const parts = inChosenUnit(text)
    .split(/(\*[^*]+\*|`[^`]+`|\[[^\]]+\]\([\w-]+\))/)
    .map((part) => {
      const [, words, rule] = part.match(/^\[(.+)\]\((.+)\)$/) ?? [];
      if (rule) return <a href={href('rules', rule)}>{words}</a>;
      if (part.startsWith('`')) return <code>{part.slice(1, -1)}</code>;
      return part.startsWith('*') ? <dfn>{part.slice(1, -1)}</dfn> : part;
    });
  return <>{parts}</>;
}

export function RulesTable({ rows: [heading = [], ...rows] }: { rows: readonly (readonly string[])[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {heading.map((cell) => (
            <th key={cell}>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {row.map((cell, column) => (
              <td key={heading[column]}>
                <Marked text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PassageView({ passage }: { passage: Passage }): JSX.Element {
  switch (passage.kind) {
    case 'text':
      return (
        <p>
          {passage.origin && <OriginBadge origin={passage.origin} />} <Marked text={passage.text} />
        </p>
      );
    case 'list':
      return (
        <ul>
          {passage.items.map((item) => (
            <li key={item}>
              <Marked text={item} />
            </li>
          ))}
        </ul>
      );
    case 'table':
      return <RulesTable rows={passage.rows} />;
    case 'diagram':
      return (
        <figure>
          <img
            src={`data:image/svg+xml,${encodeURIComponent(diagramInChosenUnit(DIAGRAMS[passage.name](language.value)))}`}
            alt=""
          />
          <figcaption>
            {inChosenUnit(passage.caption)}{' '}
            {passage.name === 'layouts' && <a href={href('tray')}>{t(RULEBOOK.tryTray)}</a>}
          </figcaption>
        </figure>
      );
  }
}
