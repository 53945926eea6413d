import type { JSX } from 'preact';
import { POWERS } from '../../armies/powers.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { nameOf } from '../../language/language.ts';
import { capitalised } from '../../language/names.ts';
import { POWER_KINDS } from '../../language/terms.ts';
import type { Power } from '../../rules/creature.ts';
import { language, NumberField, Select, t } from '../ui/index.ts';
import { type Editing, Entry } from './attack-fields.tsx';
import { CREATURE } from './creature-texts.ts';
import { DiceField, NameField } from './typed-field.tsx';

const KINDS = Object.keys(POWER_KINDS) as Power['kind'][];

/** The same power as another kind, with just the fields of that kind. */
function asKind(power: Power, kind: Power['kind']): Power {
  const { name, es, uses, range } = power;
  const dice = power.kind === 'heal' ? power.heals : power.damage;
  if (kind === 'heal') return { name, es, kind, uses, range, heals: dice };
  const dc = power.kind === 'heal' ? 15 : power.dc;
  return { name, es, kind, uses, range, damage: dice, dc, ...(kind === 'burst' && { radius: 2 }) };
}

function EffectFields({ value, onChange }: Editing<Power>): JSX.Element {
  if (value.kind === 'heal') {
    return (
      <DiceField label={t(CREATURE.heals)} value={value.heals} onChange={(heals) => onChange({ ...value, heals })} />
    );
  }
  return (
    <>
      <DiceField
        label={t(CREATURE.damage)}
        value={value.damage}
        onChange={(damage) => onChange({ ...value, damage })}
      />
      <NumberField
        label={t(CREATURE.dc)}
        value={value.dc}
        min={0}
        max={200}
        onChange={(dc) => onChange({ ...value, dc })}
      />
      {value.radius !== undefined && (
        <NumberField
          label={t(CREATURE.radius)}
          value={value.radius}
          min={0.1}
          max={1000}
          step="any"
          onChange={(radius) => onChange({ ...value, radius })}
        />
      )}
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
      <NumberField
        label={t(CREATURE.uses)}
        value={value.uses}
        min={1}
        max={1000}
        onChange={(uses) => onChange({ ...value, uses })}
      />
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
  const ready: Power[] = Object.values(POWERS);
  const named = (power: Power): string => nameOf(language.value, power) ?? power.name;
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
