import { battlesOf, type Campaign, FATES, type Fate } from './campaign.ts';
import { nameIn } from './names.ts';
import { Revision, refused, refusedAbout, wholeNumber } from './revision.ts';
import { isDown } from './roster.ts';
import { REFUSED } from './texts.ts';

/** The least on a d20 for each fate. Lower is death. */
export const FATE_ROLLS = {
  tended: { lives: 5, captive: 5 },
  abandoned: { lives: 15, captive: 9 },
} as const;

/** Whether a hero who is down was left to the enemy, and in which battle. */
export function fallOf(campaign: Campaign, hero: string): { how: keyof typeof FATE_ROLLS; battle: string } {
  const last = battlesOf(campaign).findLast(({ parts }) => Object.hasOwn(parts, hero));
  return { how: last?.parts[hero]?.down ?? 'tended', battle: last?.battle ?? '' };
}

/**
 * Settles what became of a hero who went down: as the game master says, by a d20 that they rolled, or by `roll`.
 * The roll is the same however often it is undone. One who lives has 1 hit point.
 */
export function settleFate(campaign: Campaign, hero: string, choice: Fate | 'roll' | number): Campaign {
  const { how, battle } = fallOf(campaign, hero);
  const revision = new Revision(campaign, `fate ${battle}`);
  const row = revision.row(hero);
  if (!isDown(row)) throw refusedAbout(REFUSED.notDown, (language) => nameIn(language, campaign, hero));
  const rolled = choice === 'roll' ? revision.chance(hero).integer(1, 20) : choice;
  const die = typeof rolled === 'number' ? wholeNumber(rolled, 1, 20) : undefined;
  const needs = FATE_ROLLS[how];
  const fate =
    die === undefined ? (rolled as Fate) : die >= needs.lives ? 'lives' : die >= needs.captive ? 'captive' : 'dead';
  if (!FATES.includes(fate)) throw refused(REFUSED.noFate, { found: String(fate) });
  const wounds = fate === 'dead' ? 0 : row.creature.hp - 1;
  revision.set(hero, {
    wounded: 0,
    [fate === 'lives' ? 'ready' : fate]: 1,
    wounds,
    ...(fate !== 'lives' && { leads: null }),
  });
  return revision.close({ type: 'fate', hero, fate, ...(die !== undefined && { die }) });
}
