import type { ComponentChildren, JSX } from 'preact';
import { LIMITS } from '../../formats/schemas.ts';
import type { Attack, RangedAttack } from '../../rules/creature.ts';
import { Button, Checkbox, NumberField, t } from '../ui/index.ts';
import { CREATURE } from './creature-texts.ts';
import { AttackExtras, DamageTypeField } from './damage-fields.tsx';
import { DiceField, NameField } from './typed-field.tsx';

export interface Editing<T> {
  readonly value: T;
  onChange(value: T): void;
}

/** The fields of one attack or power, and the button that removes it. */
export function Entry(props: { name: string; onRemove(): void; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="creature-entry" aria-label={props.name}>
      <div class="creature-fields">{props.children}</div>
      <Button variant="quiet" icon="trash" label={t(CREATURE.remove, { name: props.name })} onClick={props.onRemove} />
    </fieldset>
  );
}

function AttackFields<T extends Attack>({ value, onChange }: Editing<T>): JSX.Element {
  return (
    <>
      <NameField class="creature-wide" label={t(CREATURE.weapon)} named={value} onChange={onChange} />
      <NumberField
        label={t(CREATURE.bonus)}
        value={value.bonus}
        min={-100}
        max={200}
        onChange={(bonus) => onChange({ ...value, bonus })}
      />
      <DiceField
        label={t(CREATURE.damage)}
        value={value.damage}
        onChange={(damage) => onChange({ ...value, damage })}
      />
      <DamageTypeField value={value.type} onChange={(type) => onChange({ ...value, type })} />
    </>
  );
}

export function MeleeFields({ value, onChange }: Editing<readonly Attack[]>): JSX.Element {
  return (
    <>
      {value.map((attack, index) => (
        <Entry
          key={index}
          name={t(CREATURE.attackNumber, { number: index + 1 })}
          onRemove={() => onChange(value.toSpliced(index, 1))}
        >
          <AttackFields value={attack} onChange={(changed) => onChange(value.with(index, changed))} />
          <AttackExtras value={attack} onChange={(changed) => onChange(value.with(index, changed))} />
        </Entry>
      ))}
      <div class="row">
        <Button
          size="small"
          icon="plus"
          disabled={value.length >= LIMITS.attacks}
          onClick={() => onChange([...value, value.at(-1) ?? { bonus: 2, damage: '1d6' }])}
        >
          {t(CREATURE.addAttack)}
        </Button>
        {value.length > 1 && <small class="muted">{t(CREATURE.meleeHint)}</small>}
      </div>
    </>
  );
}

export function RangedFields({ value, onChange }: Editing<RangedAttack | undefined>): JSX.Element {
  if (!value) {
    return (
      <div class="row">
        <Button size="small" icon="plus" onClick={() => onChange({ bonus: 1, damage: '1d6', increment: 12 })}>
          {t(CREATURE.addRanged)}
        </Button>
      </div>
    );
  }
  const change = (part: Partial<RangedAttack>): void => onChange({ ...value, ...part });
  const isArtillery = (value.least ?? value.reloads ?? value.lobbed) !== undefined;
  return (
    <Entry name={t(CREATURE.ranged)} onRemove={() => onChange(undefined)}>
      <AttackFields<RangedAttack> value={value} onChange={onChange} />
      <NumberField
        label={t(CREATURE.increment)}
        value={value.increment}
        min={0.1}
        max={1000}
        step="any"
        onChange={(increment) => change({ increment })}
      />
      <NumberField
        label={t(CREATURE.shots)}
        value={value.shots ?? 1}
        min={1}
        max={LIMITS.attacks}
        onChange={(shots) => change({ shots: shots > 1 ? shots : undefined })}
      />
      <div class="creature-wide">
        <Checkbox
          label={t(CREATURE.thrown)}
          checked={value.thrown ?? false}
          onChange={(thrown) => change({ thrown: thrown || undefined })}
        />
        <Checkbox
          label={t(CREATURE.limited)}
          checked={value.volleys !== undefined}
          onChange={(limited) => change({ volleys: limited ? 2 : undefined })}
        />
        <Checkbox
          label={t(CREATURE.artillery)}
          checked={isArtillery}
          onChange={(on) => change({ least: on ? 10 : undefined, lobbed: on || undefined, reloads: undefined })}
        />
        {isArtillery && (
          <Checkbox
            label={t(CREATURE.lobbed)}
            checked={value.lobbed ?? false}
            onChange={(lobbed) => change({ lobbed })}
          />
        )}
      </div>
      {isArtillery && (
        <>
          <NumberField
            label={t(CREATURE.least)}
            value={value.least ?? 0}
            min={0}
            max={1000}
            step="any"
            onChange={(least) => change({ least: least || undefined })}
          />
          <NumberField
            label={t(CREATURE.reloads)}
            value={value.reloads ?? 0}
            min={0}
            max={10}
            onChange={(reloads) => change({ reloads })}
          />
        </>
      )}
      {value.volleys !== undefined && (
        <NumberField
          label={t(CREATURE.volleys)}
          value={value.volleys}
          min={0}
          max={1000}
          onChange={(volleys) => change({ volleys })}
        />
      )}
      <AttackExtras<RangedAttack> value={value} onChange={onChange} />
    </Entry>
  );
}
