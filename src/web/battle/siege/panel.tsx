import type { JSX } from 'preact';
import { workName } from '../../../language/siege/names.ts';
import type { Position } from '../../../rules/position.ts';
import { hitPointsLeftIn, workNamed } from '../../../rules/siege/ground.ts';
import type { WorkOdds } from '../../../tactics/work-odds.ts';
import { GLYPHS } from '../../table/glyphs.ts';
import { Button, language, numberText, t } from '../../ui/index.ts';
import { Glyph, RuleLink } from '../bits.tsx';
import { chanceText } from '../chance.ts';
import type { Desk } from '../desk.ts';
import type { Draft } from '../drafts.ts';
import { BAD, GOOD } from '../inks.ts';
import { isSiegeDraft, siegeOptionsOf } from './drafts.ts';
import { SIEGE } from './words.ts';

/** The rest are picked on the table. */
const MOST_OPTIONS = 5;

/** The sections that the unit can take post at, climb or batter. */
export function SiegeActions({ desk, draft }: { desk: Desk; draft: Draft }): JSX.Element {
  const { position } = desk;
  return (
    <>
      {siegeOptionsOf(position, draft)
        // From afar the gate is seldom the nearest, and nearly always the one wanted.
        .toSorted((a, b) => Number(b.plan.work.kind === 'gate') - Number(a.plan.work.kind === 'gate'))
        .slice(0, MOST_OPTIONS)
        .map(({ draft: order, plan }) => (
          <Button
            key={`${order.type} ${order.target}`}
            size="small"
            aria-pressed={isSiegeDraft(draft) && draft.type === order.type && draft.target === order.target}
            onClick={() => desk.propose(order)}
          >
            <Glyph path={GLYPHS[order.type]} colour={order.type === 'climb' ? GOOD : BAD} />
            {t(SIEGE.option, { manner: plan.manner, work: workName(language.value, position, order.target) })}
          </Button>
        ))}
    </>
  );
}

export function WorkChances({ position, odds }: { position: Position; odds: WorkOdds }): JSX.Element {
  const work = workNamed(position, odds.work);
  const rows = [
    [SIEGE.left, `${hitPointsLeftIn(position, work)} / ${work.hp}`],
    [SIEGE.hardness, work.hardness],
    [SIEGE.falls, chanceText(odds.falls)],
  ] as const;
  return (
    <figure class="battle-odds">
      <figcaption>
        <RuleLink rule="batter">{workName(language.value, position, work.id)}</RuleLink>:{' '}
        {t(SIEGE.meanDamage, { damage: numberText(odds.meanDamage, 1) })}
      </figcaption>
      <dl>
        {rows.map(([words, value]) => (
          <div key={words.en}>
            <dt>{t(words)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
