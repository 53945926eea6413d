import type { JSX } from 'preact';
import { CONDITION_WORDS } from '../../language/conditions.ts';
import { AFFLICTION_NAMES, MANNER_NAMES, MANNER_RULES } from '../../language/damage.ts';
import { nameOf, signed, type Text } from '../../language/language.ts';
import { capitalised, fighterName } from '../../language/names.ts';
import { conditionRule } from '../../language/number-values.ts';
import { hitText } from '../../language/strikers.ts';
import { MODIFIER_LABELS, MORALE_NAMES } from '../../language/terms.ts';
import type { Plan } from '../../rules/actions.ts';
import { type Attackers, faceNeeded } from '../../rules/attack-roll.ts';
import { CONDITIONS } from '../../rules/conditions.ts';
import type { Hex } from '../../rules/creature.ts';
import { AFFLICTIONS } from '../../rules/creature.ts';
import { failuresNeeded } from '../../rules/hex.ts';
import { isBraced, type MeleeFacts } from '../../rules/melee.ts';
import { ruleOfModifier, totalOf } from '../../rules/modifiers.ts';
import type { RuleName } from '../../rules/names.ts';
import { type Position, type Unit, unitOf } from '../../rules/position.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { isLone } from '../../rules/tray.ts';
import { chanceToInflict } from '../../tactics/damage-odds.ts';
import { canHurt } from '../../tactics/expected.ts';
import type { UnitOdds } from '../../tactics/odds.ts';
import { BarChart, language, lengthText, numberText, t } from '../ui/index.ts';
import { RuleLink } from './bits.tsx';
import { chanceText } from './chance.ts';
import type { Desk } from './desk.ts';
import { nameIn } from './names.ts';
import { ORDERS } from './order-texts.ts';
import { POWER } from './power-texts.ts';
import { WorkChances } from './siege/panel.tsx';
import { timesCasters } from './words.ts';
import './panels.css';

/** Chances smaller than this, at the far end of the chart, share its last column. */
const TAIL = 0.005;

function barsOf(chances: readonly number[]): { label: string; value: number }[] {
  const last = Math.max(
    1,
    chances.findLastIndex((chance) => chance >= TAIL),
  );
  const tail = chances.slice(last + 1).reduce((sum, chance) => sum + chance, 0);
  return chances.slice(0, last + 1).map((chance, lost) => {
    const gathers = lost === last && tail > 0;
    return { label: gathers ? `${lost}+` : String(lost), value: gathers ? chance + tail : chance };
  });
}

function Chances({ fates }: { fates: readonly (readonly [Text, number])[] }): JSX.Element {
  return (
    <dl>
      {fates.map(([words, chance]) => (
        <div key={words.en}>
          <dt>{capitalised(t(words))}</dt>
          <dd>{chanceText(chance)}</dd>
        </div>
      ))}
    </dl>
  );
}

function OddsChart({ position, odds }: { position: Position; odds: UnitOdds }): JSX.Element {
  const unit = unitOf(position, odds.unit);
  const name = nameIn(position, unit.id);
  const label = t(isLone(unit) ? ORDERS.damageTo : ORDERS.lossesOf, {
    unit: name,
    damage: numberText(odds.meanDamage, 1),
  });
  const fates = [
    [ORDERS.chanceDisorder, odds.disordered],
    [ORDERS.chanceRout, odds.routed],
    [ORDERS.chanceDestroyed, odds.destroyed],
    ...(odds.commanderSlain > 0 ? [[ORDERS.chanceCommander, odds.commanderSlain] as const] : []),
  ] as const;
  return (
    <figure class="battle-odds">
      <figcaption>{label}</figcaption>
      {!isLone(unit) && <BarChart label={label} bars={barsOf(odds.figuresLost)} format={chanceText} height={58} />}
      <Chances fates={fates} />
    </figure>
  );
}

function HexChances({ position, hex, odds }: { position: Position; hex: Hex; odds: readonly UnitOdds[] }): JSX.Element {
  const shakes = CONDITIONS[hex.inflicts].onset !== undefined;
  return (
    <>
      {odds.map(({ unit, hexed = 0, disordered, routed, destroyed }) => (
        <figure key={unit} class="battle-odds">
          <figcaption>{nameIn(position, unit)}</figcaption>
          <Chances
            fates={[
              [CONDITION_WORDS[hex.inflicts].name, hexed],
              ...(shakes
                ? ([
                    [ORDERS.chanceDisorder, disordered],
                    [ORDERS.chanceRout, routed + destroyed],
                  ] as const)
                : []),
            ]}
          />
        </figure>
      ))}
    </>
  );
}

export type Note = readonly [value: string, words: string, rule: RuleName];

export function Strikers(props: {
  position: Position;
  unit: Unit;
  attackers: readonly Attackers[];
  notes?: readonly Note[];
}): JSX.Element {
  const { position, unit, attackers, notes = [] } = props;
  const modifiers = attackers.flatMap((group) =>
    group.modifiers.map(({ name, value }): Note => [signed(value), t(MODIFIER_LABELS[name]), ruleOfModifier(name)]),
  );
  const all = [...new Map([...modifiers, ...notes].map((note) => [note.join(), note])).values()];
  const lines = attackers.flatMap((group) =>
    [...new Set(group.attacks)].map((attack) => ({
      manner: group.manner,
      text: t(ORDERS.strikers, {
        count: group.figures * group.attacks.filter((each) => each === attack).length,
        name:
          group.by === 'commander' && unit.commander
            ? fighterName(language.value, unit.commander)
            : (nameOf(language.value, attack) ?? nameOf(language.value, unit.creature)),
        bonus: signed(attack.bonus + totalOf(group.modifiers)),
        ac: group.ac,
        face: faceNeeded(attack, group, position.rules),
        damage: hitText(language.value, attack, group, position.rules),
      }),
    })),
  );
  return (
    <div class="battle-strikers">
      {attackers.length > 0 && !canHurt(attackers, position.rules) && (
        <p class="battle-harmless" role="alert">
          <RuleLink rule="damage">{t(ORDERS.cannotHurt, { unit: nameIn(position, unit.id) })}</RuleLink>
        </p>
      )}
      {lines.map(({ text, manner }, i) => (
        <p key={i}>
          {text}
          {manner && (
            <>
              {' · '}
              <RuleLink rule={MANNER_RULES[manner]}>{t(MANNER_NAMES[manner])}</RuleLink>
            </>
          )}
        </p>
      ))}
      {AFFLICTIONS.map((effect) => {
        const chance = chanceToInflict(attackers, effect, position.rules);
        return (
          chance > 0 && (
            <p key={effect}>
              {t(ORDERS.inflicted, { effect: t(AFFLICTION_NAMES[effect]), chance: chanceText(chance) })}
            </p>
          )
        );
      })}
      <ul class="plain-list">
        {all.map(([value, words, rule]) => (
          <li key={words}>
            <b>{value}</b> <RuleLink rule={rule}>{words}</RuleLink>
          </li>
        ))}
      </ul>
    </div>
  );
}

function bracingNotes({ rules }: Position, target: Unit, facts: MeleeFacts): Note[] {
  if (facts.first) return [[`×${rules.braceMultiplier}`, t(ORDERS.strikesFirst), 'brace']];
  return isBraced(target, facts) ? [['+0', t(ORDERS.braced), 'brace']] : [];
}

function Blows({ position, plan }: { position: Position; plan: Plan }): JSX.Element | null {
  if (plan.type === 'volley') {
    const notes: Note[] = [['↔', t(ORDERS.atRange, { range: lengthText(plan.facts.range) }), 'shoot']];
    if (plan.facts.cover) notes.push([signed(position.rules.cover), t(ORDERS.cover), 'sight']);
    return <Strikers position={position} unit={plan.unit} attackers={plan.attackers} notes={notes} />;
  }
  if (plan.type === 'batter') return <Strikers position={position} unit={plan.unit} attackers={plan.attackers} />;
  if (plan.type === 'blast') {
    const { damage, dc } = plan.template.power;
    return <p class="battle-strikers">{t(ORDERS.blastRoll, { damage: timesCasters(damage, plan.held), dc })}</p>;
  }
  if (plan.type === 'hex') {
    const { dc, inflicts } = plan.template.power;
    return (
      <div class="battle-strikers">
        {plan.caught.map(({ unit, troops }) => (
          <p key={unit.id}>
            {t(POWER.hexRoll, {
              target: nameIn(position, unit.id),
              under: troops,
              dc,
              needed: failuresNeeded(unit, position.rules),
            })}
          </p>
        ))}
        <p>
          <RuleLink rule="conditions">{capitalised(t(CONDITION_WORDS[inflicts].name))}</RuleLink>:{' '}
          {conditionRule(language.value, inflicts, position.rules)}
        </p>
      </div>
    );
  }
  const melees =
    plan.type === 'fight'
      ? [...(plan.bracing ? [plan.bracing] : []), plan.melee]
      : plan.type === 'move'
        ? plan.parting
        : [];
  return (
    <>
      {melees.map(({ unit, target, facts, attackers }) => (
        <Strikers key={unit.id} {...{ position, unit, attackers }} notes={bracingNotes(position, target, facts)} />
      ))}
    </>
  );
}

/** The exact odds of the order being drawn up, who strikes, and every modifier. */
export function Preview({ desk }: { desk: Desk }): JSX.Element | null {
  const { position } = desk;
  const [plan, odds] = [desk.verdict.value, desk.odds.value];
  if (!plan || !odds || isRefusal(plan) || plan.type === 'deployed') return null;
  if (plan.type === 'regroup') {
    const rallies = plan.unit.morale === 'routed';
    const chance = rallies ? odds.disordered : 1 - odds.disordered;
    return (
      <p class="battle-preview">
        {t(ORDERS.recovers, { chance: chanceText(chance), morale: t(MORALE_NAMES[rallies ? 'disordered' : 'steady']) })}
      </p>
    );
  }
  return (
    <div class="battle-preview">
      {(plan.type === 'hex' || plan.type === 'batter' ? [] : [odds, ...odds.others]).map((each) => (
        <OddsChart key={each.unit} position={position} odds={each} />
      ))}
      {plan.type === 'hex' && (
        <HexChances position={position} hex={plan.template.power} odds={[odds, ...odds.others]} />
      )}
      {odds.works?.map((each) => (
        <WorkChances key={each.work} position={position} odds={each} />
      ))}
      <Blows position={position} plan={plan} />
    </div>
  );
}
