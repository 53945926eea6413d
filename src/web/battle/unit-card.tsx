import type { JSX } from 'preact';
import { attacksText } from '../../language/attacks.ts';
import { CONDITION_WORDS, statesOf } from '../../language/conditions.ts';
import { capitalised, fighterName } from '../../language/names.ts';
import { conditionRule } from '../../language/number-values.ts';
import { EDGE_NAMES, FORMATION_NAMES, LEADS_NAMES, MORALE_NAMES, STATUS_NAMES } from '../../language/terms.ts';
import { traitsOf } from '../../language/traits.ts';
import { isInCommand } from '../../rules/command.ts';
import { isEngaged } from '../../rules/engaged.ts';
import type { Who } from '../../rules/events.ts';
import { fighterOf } from '../../rules/fighter.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { powersOf } from '../../rules/power.ts';
import { longestRange } from '../../rules/shoot.ts';
import { isLone } from '../../rules/tray.ts';
import { hasGeneral } from '../table/generals.ts';
import { FigurePicture, liveryOf } from '../table/index.ts';
import { Badge, language, lengthText, type Tone, t } from '../ui/index.ts';
import { RuleLink } from './bits.tsx';
import { nameIn } from './names.ts';
import { ORDERS } from './order-texts.ts';
import { BATTLE } from './texts.ts';

interface Props {
  readonly position: Position;
  readonly unit: Unit;
}

/** All that is out of the ordinary about a unit. */
export function States({ position, unit }: Props): JSX.Element {
  const { arrives } = unit.setup;
  const active = unit.status === 'active';
  const due =
    unit.status === 'reserve' && arrives && t(ORDERS.arrives, { ...arrives, edge: t(EDGE_NAMES[arrives.edge]) });
  const states: (false | readonly [string, Tone?])[] = [
    !active && [
      due || t(position.fallen.some(({ hero }) => hero === unit.hero) ? ORDERS.heroDown : STATUS_NAMES[unit.status]),
    ],
    hasGeneral(position, unit) && [t(BATTLE.general), 'info'],
    active &&
      unit.morale !== 'steady' && [t(MORALE_NAMES[unit.morale]), unit.morale === 'routed' ? 'danger' : 'warning'],
    ...statesOf(language.value, unit).map(({ text, helps }) => [text, helps ? 'info' : 'warning'] as const),
    active && isEngaged(position, unit) && [t(ORDERS.engaged), 'danger'],
    active && !isInCommand(position, unit) && [t(ORDERS.outOfCommand), 'warning'],
    active && unit.activated && [t(ORDERS.activated)],
  ];
  return (
    <span class="battle-states">
      {states.map(
        (state) =>
          state && (
            <Badge key={state[0]} tone={state[1]}>
              {state[0]}
            </Badge>
          ),
      )}
    </span>
  );
}

export function strengthText(unit: Unit): string {
  const { creature, wounds, figures, startingFigures } = unit;
  if (isLone(unit) && startingFigures === 1) return `${creature.hp - wounds}/${creature.hp} ${t(ORDERS.hp)}`;
  return t(ORDERS.figures, { figures, start: startingFigures });
}

export function UnitHeading({ position, unit }: Props): JSX.Element {
  const shape = isLone(unit) || unit.status === 'reserve' ? '' : ` · ${t(FORMATION_NAMES[unit.formation])}`;
  return (
    <header class="battle-card">
      <FigurePicture
        creature={unit.creature}
        livery={liveryOf(position, unit.player)}
        round={unit.formation === 'unformed'}
        size={44}
      />
      <div class="grow">
        <h2>{nameIn(position, unit.id)}</h2>
        <small class="muted">{strengthText(unit) + shape} </small>
        <States position={position} unit={unit} />
      </div>
    </header>
  );
}

function Profile({ position, unit, who }: Props & { who: Who }): JSX.Element {
  const fighter = fighterOf(unit, who);
  const usesLeft = powersOf(unit).flatMap((held) => (held.who === who ? held.usesLeft : []));
  const { creature, wounds, volleysShot } = fighter;
  const { ranged } = creature;
  const numbers = [
    [ORDERS.ac, creature.ac],
    [ORDERS.hp, wounds > 0 ? `${creature.hp - wounds}/${creature.hp}` : creature.hp],
    [ORDERS.speed, lengthText(creature.speed)],
    [ORDERS.level, creature.level],
  ] as const;
  const traits = traitsOf(language.value, creature, lengthText, usesLeft);
  return (
    <div class="battle-profile">
      <dl>
        {numbers.map(([name, value]) => (
          <div key={name.en}>
            <dt>{t(name)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {creature.melee.length > 0 && (
        <p>
          <b>{t(ORDERS.melee)}</b> {attacksText(language.value, creature.melee)}
        </p>
      )}
      {ranged && (
        <p>
          <b>{t(ORDERS.ranged)}</b> {attacksText(language.value, [ranged])},{' '}
          {t(ORDERS.rangeOf, { range: lengthText(longestRange(ranged, position.rules)) })}
          {ranged.volleys !== undefined && `, ${t(ORDERS.volleysLeft, { count: ranged.volleys - volleysShot })}`}
        </p>
      )}
      <p class="row">
        {traits.map(
          ({ rule, title, detail }) =>
            !detail && (
              <RuleLink key={title} rule={rule}>
                {title}
              </RuleLink>
            ),
        )}
      </p>
      {traits.map(
        ({ rule, title, detail }, i) =>
          detail && (
            <p key={i}>
              <RuleLink rule={rule}>
                <b>{title}</b>
              </RuleLink>{' '}
              {detail}
            </p>
          ),
      )}
    </div>
  );
}

/** The figures of a unit's troops, and of its commander. */
export function UnitProfile({ position, unit }: Props): JSX.Element {
  const { commander } = unit;
  return (
    <>
      <Profile position={position} unit={unit} who="troops" />
      {unit.conditions.map(({ condition }) => (
        <p key={condition} class="battle-profile">
          <span>
            <RuleLink rule="conditions">
              <b>{capitalised(t(CONDITION_WORDS[condition].name))}</b>
            </RuleLink>{' '}
            {conditionRule(language.value, condition, position.rules)}
          </span>
        </p>
      ))}
      {commander && (
        <>
          <h3 class="battle-card">
            <FigurePicture creature={commander.creature} livery={liveryOf(position, unit.player)} commander size={26} />
            {fighterName(language.value, commander)} <small class="muted">{t(LEADS_NAMES[commander.leads])}</small>
          </h3>
          <Profile position={position} unit={unit} who="commander" />
        </>
      )}
    </>
  );
}
