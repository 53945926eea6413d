import type { JSX } from 'preact';
import { LIMITS } from '../../formats/schemas.ts';
import { boxCentre, type Point } from '../../geometry/point.ts';
import { INTENT_NAMES } from '../../language/intents.ts';
import { unitName } from '../../language/names.ts';
import type { Intent, Task } from '../../rules/intent.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { Button, type Choice, language, NumberField, Select, t } from '../ui/index.ts';
import { INTENT_FIELDS } from './intent-texts.ts';

interface Props<T> {
  readonly sketch: Position;
  readonly unit: Unit;
  readonly value: T;
  onChange(value: T): void;
}

/** The units that it could be told to attack or to guard. */
function targetsFor(
  { sketch, unit }: Omit<Props<unknown>, 'value' | 'onChange'>,
  kind: 'attack' | 'guard',
): Choice<string>[] {
  return sketch.units
    .filter(({ id, side }) => id !== unit.id && (side === unit.side) === (kind === 'guard'))
    .map(({ id }) => ({ value: id, label: unitName(language.value, sketch, id) }));
}

function newTask(props: Omit<Props<unknown>, 'value' | 'onChange'>, kind: Task['kind'] | ''): Task | undefined {
  const middle = boxCentre(props.sketch.table);
  if (kind === 'go') return { kind, to: middle };
  if (kind !== 'attack' && kind !== 'guard') return kind === '' ? undefined : { kind };
  const target = targetsFor(props, kind)[0]?.value;
  return kind === 'guard' ? { kind, target: target ?? middle } : target === undefined ? undefined : { kind, target };
}

function PointFields<T extends Point>({ sketch, value, onChange }: Props<T>): JSX.Element {
  return (
    <div class="editor-fields">
      <NumberField
        label={t(INTENT_FIELDS.east)}
        value={value.x}
        min={0}
        max={sketch.table[2]}
        onChange={(x) => onChange({ ...value, x })}
      />
      <NumberField
        label={t(INTENT_FIELDS.north)}
        value={value.y}
        min={0}
        max={sketch.table[3]}
        onChange={(y) => onChange({ ...value, y })}
      />
    </div>
  );
}

function WayFields({ value, onChange, ...props }: Props<Extract<Task, { kind: 'go' }>>): JSX.Element {
  const { to, by = [] } = value;
  const last = by.at(-1);
  return (
    <>
      {by.map((point, nth) => (
        <PointFields
          key={nth}
          {...props}
          value={point}
          onChange={(moved) => onChange({ ...value, by: by.with(nth, moved) })}
        />
      ))}
      <PointFields {...props} value={to} onChange={(moved) => onChange({ ...value, to: moved })} />
      <div class="row">
        <Button
          size="small"
          disabled={by.length >= LIMITS.waypoints}
          onClick={() => onChange({ ...value, by: [...by, { x: to.x, y: to.y }] })}
        >
          {t(INTENT_FIELDS.add)}
        </Button>
        <Button
          size="small"
          disabled={!last}
          onClick={() => last && onChange({ ...value, to: last, by: by.slice(0, -1) })}
        >
          {t(INTENT_FIELDS.remove)}
        </Button>
      </div>
    </>
  );
}

function TaskFields({ value, onChange, ...props }: Props<Task>): JSX.Element | null {
  if (value.kind === 'go') return <WayFields {...props} value={value} onChange={onChange} />;
  if (value.kind !== 'attack' && value.kind !== 'guard') return null;
  const { kind, target } = value;
  const places = kind === 'guard' ? [{ value: '', label: t(INTENT_FIELDS.ground) }] : [];
  return (
    <>
      <Select
        label={t(INTENT_FIELDS.target)}
        value={typeof target === 'string' ? target : ''}
        options={[...targetsFor(props, kind), ...places]}
        onChange={(id) =>
          onChange(id ? { kind, target: id } : { kind: 'guard', target: boxCentre(props.sketch.table) })
        }
      />
      {typeof target !== 'string' && (
        <PointFields {...props} value={target} onChange={(moved) => onChange({ kind: 'guard', target: moved })} />
      )}
    </>
  );
}

function kindChoices(): Choice<Intent['kind'] | ''>[] {
  const kinds = Object.keys(INTENT_NAMES) as Intent['kind'][];
  return [
    { value: '', label: t(INTENT_FIELDS.none) },
    ...kinds.map((value) => ({ value, label: t(INTENT_NAMES[value]) })),
  ];
}

export function IntentFields({ value, onChange, ...props }: Props<Intent | undefined>): JSX.Element {
  return (
    <>
      <Select
        label={t(INTENT_FIELDS.intent)}
        hint={t(INTENT_FIELDS.hint)}
        value={value?.kind ?? ''}
        options={kindChoices()}
        onChange={(kind) => onChange(kind === 'reserve' ? { kind, until: 3 } : newTask(props, kind))}
      />
      {value?.kind === 'reserve' ? (
        <>
          <div class="editor-fields">
            <NumberField
              label={t(INTENT_FIELDS.until)}
              value={value.until}
              min={1}
              max={LIMITS.rounds}
              onChange={(until) => onChange({ ...value, until })}
            />
            <Select<Intent['kind'] | ''>
              label={t(INTENT_FIELDS.next)}
              value={value.next?.kind ?? ''}
              options={kindChoices().filter((choice) => choice.value !== 'reserve')}
              onChange={(kind) => kind !== 'reserve' && onChange({ ...value, next: newTask(props, kind) })}
            />
          </div>
          {value.next && <TaskFields {...props} value={value.next} onChange={(next) => onChange({ ...value, next })} />}
        </>
      ) : (
        value && <TaskFields {...props} value={value} onChange={onChange} />
      )}
    </>
  );
}
