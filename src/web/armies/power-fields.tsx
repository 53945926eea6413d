import type { JSX } from 'preact';
import { POWERS } from '../../armies/powers.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { CONDITION_WORDS } from '../../language/conditions.ts';
import { nameOf, type Text } from '../../language/language.ts';
import { capitalised } from '../../language/names.ts';
import { POWER_KINDS } from '../../language/terms.ts';
import { BOONS, type Condition, HEXES } from '../../rules/conditions.ts';
import type { Power } from '../../rules/creature.ts';
import { language, NumberField, Select, t } from '../ui/index.ts';
import { type Editing, Entry } from './attack-fields.tsx';
import { CREATURE, POWER_SUPPLIES } from './creature-texts.ts';
import { DamageTypeField } from './damage-fields.tsx';
import { DiceField, NameField } from './typed-field.tsx';

const KINDS = Object.keys(POWER_KINDS) as Power['kind'][];

/** A plain power of each kind, but for its name, uses and range. */
const BLANKS: Record<Power['kind'], object> = {
  burst: { damage: '3d6', dc: 15, radius: 2 },
  cone: { damage: '3d6', dc: 15 },
  line: { damage: '3d6', dc: 15 },
  wall: { damage: '3d6', dc: 15, length: 12 },
  bolt: { damage: '1d10', bonus: 5, shots: undefined },
  heal: { heals: '2d8' },
  boon: { grants: 'blessed' },
  hex: { inflicts: 'slowed', dc: 15, radius: 3 },
  fog: { radius: 4 },
};

/** The same power as another kind. It keeps the figures that both kinds have. */
function asKind(power: Power, kind: Power['kind']): Power {
  const { name, es, uses, level, recharge, range } = power;
  const kept = Object.entries(power).filter(
    ([field]) => field in BLANKS[kind] || (field === 'type' && 'damage' in BLANKS[kind]),
  );
  return { name, es, uses, level, recharge, range, ...BLANKS[kind], ...Object.fromEntries(kept), kind } as Power;
}

/** The least and the most of each figure that some kinds have, and whether it is a length. */
const FIGURES = [
  ['bonus', -100, 200, false],
  ['dc', 0, 200, false],
  ['radius', 0.1, 1000, true],
  ['length', 0.1, 1000, true],
] as const;

function conditionOptions<C extends Condition>(conditions: readonly C[]): { value: C; label: string }[] {
  return conditions.map((value) => ({ value, label: capitalised(t(CONDITION_WORDS[value].name)) }));
}

function EffectFields({ value, onChange }: Editing<Power>): JSX.Element {
  const figures: Partial<Record<(typeof FIGURES)[number][0] | 'range', number>> = value;
  return (
    <>
      {value.kind === 'heal' && (
        <DiceField label={t(CREATURE.heals)} value={value.heals} onChange={(heals) => onChange({ ...value, heals })} />
      )}
      {'damage' in value && (
        <DiceField
          label={t(CREATURE.damage)}
          value={value.damage}
          onChange={(damage) => onChange({ ...value, damage })}
        />
      )}
      {'damage' in value && <DamageTypeField value={value.type} onChange={(type) => onChange({ ...value, type })} />}
      {value.kind === 'boon' && (
        <Select
          label={t(CREATURE.condition)}
          value={value.grants}
          options={conditionOptions(BOONS)}
          onChange={(grants) => onChange({ ...value, grants })}
        />
      )}
      {value.kind === 'hex' && (
        <Select
          label={t(CREATURE.condition)}
          value={value.inflicts}
          options={conditionOptions(HEXES)}
          onChange={(inflicts) => onChange({ ...value, inflicts })}
        />
      )}
      {value.kind === 'bolt' && (
        <NumberField
          label={t(CREATURE.bolts)}
          value={value.shots ?? 1}
          min={1}
          max={LIMITS.attacks}
          onChange={(shots) => onChange({ ...value, shots: shots > 1 ? shots : undefined })}
        />
      )}
      {FIGURES.map(([field, min, max, isLength]) => {
        const figure = figures[field];
        return (
          figure !== undefined && (
            <NumberField
              key={field}
              label={t(CREATURE[field])}
              value={figure}
              min={min}
              max={max}
              step={isLength ? 'any' : undefined}
              onChange={(changed) => onChange({ ...value, [field]: changed })}
            />
          )
        );
      })}
    </>
  );
}

const SUPPLIES = ['limited', 'atWill', 'breath', 'spell'] as const;

type Supply = (typeof SUPPLIES)[number];

function supplyOf({ uses, recharge, level }: Power): Supply {
  return uses === undefined ? 'atWill' : recharge ? 'breath' : level ? 'spell' : 'limited';
}

/** How often it can be used. */
function UsesFields({ value, onChange }: Editing<Power>): JSX.Element {
  const supply = supplyOf(value);
  const resupplied = (chosen: Supply): Power => ({
    ...value,
    uses: chosen === 'atWill' ? undefined : chosen === 'breath' ? 1 : (value.uses ?? 1),
    recharge: chosen === 'breath' ? 5 : undefined,
    level: chosen === 'spell' ? 1 : undefined,
  });
  const figure = (field: 'uses' | 'recharge' | 'level', label: Text, min: number, max: number): JSX.Element | false =>
    value[field] !== undefined && (
      <NumberField
        label={t(label)}
        value={value[field]}
        min={min}
        max={max}
        onChange={(changed) => onChange({ ...value, [field]: changed })}
      />
    );
  return (
    <>
      <Select
        label={t(CREATURE.supply)}
        value={supply}
        options={SUPPLIES.map((each) => ({ value: each, label: t(POWER_SUPPLIES[each]) }))}
        onChange={(chosen) => onChange(resupplied(chosen))}
      />
      {figure('uses', CREATURE.uses, 1, 1000)}
      {figure('recharge', CREATURE.recharge, 2, 6)}
      {figure('level', CREATURE.level, 1, 9)}
    </>
  );
}

function OnePower({ value, onChange }: Editing<Power>): JSX.Element {
  return (
    <>
      <NameField class="creature-wide" label={t(CREATURE.name)} required named={value} onChange={onChange} />
      <Select
        label={t(CREATURE.kind)}
        value={value.kind}
        options={KINDS.map((kind) => ({ value: kind, label: capitalised(t(POWER_KINDS[kind])) }))}
        onChange={(kind) => onChange(asKind(value, kind))}
      />
      <UsesFields value={value} onChange={onChange} />
      <NumberField
        label={t(CREATURE.range)}
        value={value.range}
        min={0}
        max={1000}
        step="any"
        onChange={(range) => onChange({ ...value, range })}
      />
      <EffectFields value={value} onChange={onChange} />
    </>
  );
}

export function PowerFields({ value, onChange }: Editing<readonly Power[]>): JSX.Element {
  const named = (power: Power): string => nameOf(language.value, power) ?? power.name;
  const ready = Object.values(POWERS).sort((a, b) => named(a).localeCompare(named(b), language.value));
  return (
    <>
      {value.map((power, index) => (
        <Entry key={index} name={named(power)} onRemove={() => onChange(value.toSpliced(index, 1))}>
          <OnePower value={power} onChange={(changed) => onChange(value.with(index, changed))} />
        </Entry>
      ))}
      <div class="row">
        <Select
          label={t(CREATURE.addPower)}
          hideLabel
          disabled={value.length >= LIMITS.powers}
          value={-1 as number}
          options={[
            { value: -1, label: t(CREATURE.addPower) },
            ...ready.map((power, index) => ({ value: index, label: named(power) })),
          ]}
          onChange={(index) => index >= 0 && onChange([...value, ...ready.slice(index, index + 1)])}
        />
        <small class="muted">{t(CREATURE.powersHint)}</small>
      </div>
    </>
  );
}
