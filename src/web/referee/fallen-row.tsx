import type { JSX } from 'preact';
import { fighterName } from '../../language/names.ts';
import { mayCarry } from '../../rules/down.ts';
import type { Fallen } from '../../rules/position.ts';
import { nameIn } from '../battle/names.ts';
import { language, lengthText, Select, t } from '../ui/index.ts';
import { type Desk, unitChoices } from './desk.ts';
import { REFEREE } from './texts.ts';

/** A hero who is down, and who carries them. */
export function FallenRow({ desk, fallen }: { desk: Desk; fallen: Fallen }): JSX.Element {
  const { position } = desk.sheet;
  const hero = fighterName(language.value, fallen.unit);
  if (fallen.carrier !== null) return <p>{t(REFEREE.carried, { hero, unit: nameIn(position, fallen.carrier) })}</p>;
  const friends = position.result ? [] : position.units.filter((unit) => mayCarry(unit, fallen));
  return (
    <Select<string>
      label={t(REFEREE.down, { hero })}
      hint={t(REFEREE.carryHint, { range: lengthText(position.rules.carryRange) })}
      value=""
      options={[{ value: '', label: t(REFEREE.nobody) }, ...unitChoices(position, friends)]}
      onChange={(unit) => unit && desk.call({ type: 'carry', unit, hero: fallen.hero })}
    />
  );
}
