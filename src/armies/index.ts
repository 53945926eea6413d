export { BESTIARY, FACTIONS, type Faction, type FactionId, MOUNT_IDS } from './bestiary.ts';
export { HERO_CLASSES, type HeroClassId, HIGHEST_LEVEL, hero } from './heroes.ts';
export { guessIcon, ICONS, type Icon, iconOf } from './icons.ts';
export { ARMIES, ARMY_SIZES } from './lists.ts';
export { mounted } from './mounted.ts';
export { POWERS } from './powers.ts';
export { priceOf, priceOfArmy, priceOfUnit } from './price.ts';
export { builtInScenario, SCENARIOS } from './scenarios.ts';
