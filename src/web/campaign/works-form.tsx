import type { JSX } from 'preact';
import type { Text } from '../../language/language.ts';
import { workName } from '../../language/siege/names.ts';
import type { Ruling } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import { findWork, hitPointsLeftIn } from '../../rules/siege/ground.ts';
import { workText } from '../battle/siege/words.ts';
import { useField } from '../storage/index.ts';
import { Button, language, NumberField, Select, t } from '../ui/index.ts';

const WORKS = {
  section: { en: 'Fortification', es: 'Fortificación' },
  left: { en: 'Hit points left', es: 'Pg que le quedan' },
  set: { en: 'Set', es: 'Fijar' },
  fell: { en: 'Bring it down', es: 'Derribar' },
  open: { en: 'Open the gate', es: 'Abrir la puerta' },
  shut: { en: 'Shut the gate', es: 'Cerrar la puerta' },
} satisfies Record<string, Text>;

/** For a traitor at the gate, a mine, or a night's repairs. */
export function WorksForm({ position, rule }: { position: Position; rule(ruling: Ruling): void }): JSX.Element | null {
  const { works } = position.terrain;
  const [id, setId] = useField('id', '');
  const [typed, setTyped] = useField<number | undefined>('typed', undefined);
  const work = findWork(position, id) ?? works.find(({ kind }) => kind === 'gate') ?? works[0];
  if (!work) return null;
  const left = Math.min(work.hp, typed ?? hitPointsLeftIn(position, work));
  const leave = (hp: number): void => {
    rule({ type: 'work', work: work.id, damage: work.hp - hp });
    setTyped(undefined);
  };
  return (
    <>
      <Select
        label={t(WORKS.section)}
        hint={workText(position, work)}
        options={works.map((each) => ({ value: each.id, label: workName(language.value, position, each.id) }))}
        value={work.id}
        onChange={(chosen) => {
          setId(chosen);
          setTyped(undefined);
        }}
      />
      <div class="campaign-ruling">
        <NumberField label={t(WORKS.left)} min={0} max={work.hp} value={left} onChange={setTyped} />
        <Button disabled={left === hitPointsLeftIn(position, work)} onClick={() => leave(left)}>
          {t(WORKS.set)}
        </Button>
        <Button disabled={work.fallen} onClick={() => leave(0)}>
          {t(WORKS.fell)}
        </Button>
      </div>
      {work.kind === 'gate' && !work.fallen && (
        <div class="row">
          {(['open', 'shut'] as const).map((way) => (
            <Button
              key={way}
              disabled={work.open === (way === 'open')}
              onClick={() => rule({ type: 'work', work: work.id, open: way === 'open' })}
            >
              {t(WORKS[way])}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
