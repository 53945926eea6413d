// The documents sort their names for an index ("Bear, Black"). These are the names that people say, and they are the
// same for a creature that both documents have.

const RENAMED: Readonly<Record<string, string>> = {
  'Aboleth Mage, 10th-Level Wizard': 'Aboleth mage',
  'Average Salamander': 'Salamander',
  'Average Xorn': 'Xorn',
  'Blue, 1st-Level Psion (Telepath)': 'Blue goblin psion',
  'Deep Gnome (Svirfneblin)': 'Deep gnome',
  'Giant Rat (Diseased)': 'Diseased giant rat',
  Hellhound: 'Hell hound',
  'Hill Giant Dire Wereboar Dire Boar Form': 'Giant wereboar in boar form',
  'Hill Giant Dire Wereboar Giant Form': 'Giant wereboar in giant form',
  'Hill Giant Dire Wereboar Hybrid Boar Form': 'Giant wereboar',
  'Human Commoner Zombie': 'Zombie',
  'Human Warrior Skeleton': 'Skeleton',
  'Nightmare, Cauchemar': 'Cauchemar',
  'Ogre, 4th-Level Barbarian': 'Ogre barbarian',
  Orca: 'Killer whale',
  'Puppeteer, Flesh Harrower': 'Flesh harrower',
  Specter: 'Spectre',
  'Succubus/Incubus': 'Succubus',
  'Svirfneblin, 1st-Level Warrior': 'Deep gnome',
  'Tyrannosaurus Rex': 'Tyrannosaurus',
  'Vampire, Vampire Form': 'Vampire',
  'Will-O’-Wisp': "Will-o'-wisp",
};

const TIDYINGS: readonly (readonly [RegExp, string])[] = [
  [/, \d+\w\w-Level .*| \(.*\)$/, ''],
  [/^(?:Angel|Snake), |, Hybrid Form$/g, ''],
  [/, (.* Form)$/, ' in $1'],
  [/^(Giant Ant), (.*)/, 'Giant $2 Ant'],
  [/^(.*), (.*)/, '$2 $1'],
  [/^(Bat|Centipede|Hellwasp|Locust|Rat|Spider) Swarm$/, 'Swarm of $1s'],
];

export function plainName(listed: string): string {
  const name = RENAMED[listed] ?? TIDYINGS.reduce((text, [pattern, to]) => text.replace(pattern, to), listed);
  return name.charAt(0) + name.slice(1).toLowerCase();
}
