import type { JSX } from 'preact';
import { attacksText } from '../../language/attacks.ts';
import { SIZE_NAMES } from '../../language/terms.ts';
import { traitsOf } from '../../language/traits.ts';
import type { Creature } from '../../rules/creature.ts';
import { Badge, language, lengthText, t } from '../ui/index.ts';
import { CREATURE } from './creature-texts.ts';
import './creature.css';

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
        {traitsOf(language.value, creature, lengthText).map(({ title, detail }, index) => (
          <span key={index} title={detail}>
            <Badge>{title}</Badge>
          </span>
        ))}
      </span>
    </span>
  );
}
