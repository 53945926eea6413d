import { type Language, nameOf, pluralOf } from '../language/language.ts';
import type { Creature } from '../rules/creature.ts';
import { priced } from './price.ts';
import type { Profile } from './profile.ts';
import { MOST, riding } from './riding.ts';

function namesOf(language: Language, on: string, rider: Profile, mount: Profile): { name: string; plural: string } {
  const [name = '', plural = ''] = [nameOf, pluralOf].map((wordOf) => {
    const beast = wordOf(language, mount) ?? '';
    return `${wordOf(language, rider)} ${on} ${beast.charAt(0).toLowerCase()}${beast.slice(1)}`.slice(0, MOST.name);
  });
  return { name, plural };
}

/** One creature, such as "Goblin on worg", from any rider and any mount. */
export function mounted(rider: Profile, mount: Profile): Creature {
  const { description: _onFoot, ...profile } = riding(mount, rider);
  const icon = mount.icon === undefined || mount.icon === 'horse-head' ? 'cavalry' : mount.icon;
  return priced({ ...profile, ...namesOf('en', 'on', rider, mount), es: namesOf('es', 'en', rider, mount), icon });
}
