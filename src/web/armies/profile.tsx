import type { JSX } from 'preact';
import { attacksText } from '../../language/attacks.ts';
import { nameOf } from '../../language/language.ts';
import { ABILITY_TITLES, SIZE_NAMES } from '../../language/terms.ts';
import type { Creature } from '../../rules/creature.ts';
import { Badge, language, lengthText, t } from '../ui/index.ts';
import { CREATURE } from './creature-texts.ts';
import './creature.css';

function traitsOf(creature: Creature): string[] {
  const { commander, abilities, powers = [] } = creature;
  const amounts = (['damageReduction', 'regeneration'] as const).filter((field) => creature[field]);
  return [
    ...(commander === undefined ? [] : [t(CREATURE.commanderRating, { rating: commander })]),
    ...abilities.map((ability) => t(ABILITY_TITLES[ability])),
    ...amounts.map((field) => `${t(ABILITY_TITLES[field])} ${creature[field]}`),
    ...powers.map((power) => `${nameOf(language.value, power)} ×${power.uses}`),
  ];
}

/** A creature's figures, in two or three lines. */
export function Profile({ creature }: { creature: Creature }): JSX.Element {
  const { size, level, ac, hp, speed, melee, ranged } = creature;
  const body = [
    t(SIZE_NAMES[size]),
    `${t(CREATURE.level)} ${level}`,
    `${t(CREATURE.ac)} ${ac}`,
    `${hp} ${t(CREATURE.hpShort)}`,
    `${t(CREATURE.speedShort)} ${lengthText(speed)}`,
  ];
  const arms = [
    attacksText(language.value, melee),
    ranged && `${attacksText(language.value, [ranged])} ${lengthText(ranged.increment)}`,
  ];
  return (
    <span class="creature-profile">
      <span>{body.map((part) => part.replaceAll(' ', '\u00a0')).join(' · ')}</span>
      <span>{arms.filter(Boolean).join('; ')}</span>
      <span class="creature-traits">
        {traitsOf(creature).map((trait, index) => (
          <Badge key={index}>{trait}</Badge>
        ))}
      </span>
    </span>
  );
}
