import { idOfName } from '../muster/character.ts';
import type { Creature, Pronouns } from '../rules/creature.ts';
import { CAMPAIGN_LIMITS, type Campaign, type Standing, WHEREABOUTS, type Whereabouts } from './campaign.ts';
import { givenName } from './enlist.ts';
import { mayLead } from './next-battle.ts';
import { keeping, Revision, refused, wholeNumber, withoutSpareCreatures } from './revision.ts';
import { EXPERIENCE, figuresOf, GRADES, type Grade, gradeOf, type RosterRow } from './roster.ts';
import { REFUSED } from './texts.ts';

export interface Overruling extends Partial<Pick<Standing, Whereabouts | 'side' | 'wounds' | 'exhausted' | 'leads'>> {
  readonly quality?: Grade;
  /** Its spells and other powers are all back. */
  readonly refreshed?: boolean;
}

/** More figures than there were have enlisted, and fewer have left. A hero is in one place, the one that is given. */
function recounted(row: RosterRow, change: Overruling): Partial<Standing> {
  const given = WHEREABOUTS.filter((where) => change[where] !== undefined);
  const most = row.member.hero ? 1 : CAMPAIGN_LIMITS.figures;
  const counts = Object.fromEntries(given.map((where) => [where, wholeNumber(change[where] as number, 0, most)]));
  const isMoved = row.member.hero && Object.values(counts).includes(1);
  const after = { ...row, ...(isMoved && Object.fromEntries(WHEREABOUTS.map((where) => [where, 0]))), ...counts };
  const more = figuresOf(after) - figuresOf(row);
  if (row.member.hero && more > 0) throw refused(REFUSED.onePlace);
  return { ...after, enlisted: row.enlisted + Math.max(0, more), left: after.left + Math.max(0, -more) };
}

function assign(revision: Revision, hero: RosterRow, leads: NonNullable<Standing['leads']>): void {
  if (!mayLead(hero, revision.row(leads.unit))) throw refused(REFUSED.cannotLead);
  for (const row of revision.rows) if (row.leads?.unit === leads.unit) revision.set(row.id, { leads: null });
  revision.set(hero.id, { leads: { unit: leads.unit, from: leads.from === 'front' ? 'front' : 'rear' } });
}

/** The game master's word on one member. The same campaign, if it changes nothing. */
export function overrule(campaign: Campaign, id: string, change: Overruling): Campaign {
  const revision = new Revision(campaign);
  const row = revision.row(id);
  const { side = row.side, wounds, exhausted = row.exhausted, quality = gradeOf(row), leads, refreshed } = change;
  if (!GRADES.includes(quality)) throw refused(REFUSED.noQuality, { found: String(quality) });
  revision.set(id, {
    ...recounted(row, change),
    side: revision.side(side),
    exhausted: Boolean(exhausted),
    ...(wounds !== undefined && { wounds: wholeNumber(wounds, 0, row.creature.hp - 1) }),
    ...(quality !== gradeOf(row) && { experience: EXPERIENCE[quality] }),
    ...(refreshed && { spent: [] }),
    ...((leads === null || side !== row.side) && { leads: null }),
  });
  if (leads) assign(revision, revision.row(id), leads);
  return revision.hasChanges ? revision.close({ type: 'overrule' }) : campaign;
}

export interface Identity {
  /** A blank one takes a member's name away. */
  readonly name?: string;
  readonly pronouns?: Pronouns | null;
  /** Its profile from now on, as when a character gains a level. */
  readonly creature?: Creature;
}

/** Changes who a member is. Nothing in the history depends on it, so it is no entry there. */
export function recast(campaign: Campaign, id: string, { name, pronouns, creature }: Identity): Campaign {
  const old = new Revision(campaign).row(id);
  let { member } = old;
  let { creatures } = campaign;
  if (name !== undefined) {
    const { name: _name, plural: _plural, es: _es, ...nameless } = member;
    member = name.trim() === '' ? nameless : { ...nameless, name: givenName(name) };
  }
  if (pronouns !== undefined) {
    const { pronouns: _, ...rest } = member;
    member = pronouns === null ? rest : { ...rest, pronouns };
  }
  if (creature) {
    const [key, kept] = keeping(creatures, idOfName(creature.name), creature);
    // A person who was their own creature stays who they are in another's figures.
    const { pronouns: own, name: was } = old.creature;
    const person = own && !creature.pronouns && { name: was, pronouns: own };
    [member, creatures] = [{ ...person, ...member, creature: key }, kept];
  }
  const members = campaign.members.map((each) => (each.id === id ? member : each));
  return withoutSpareCreatures({ ...campaign, creatures, members });
}

export function renameSide(campaign: Campaign, id: string, name: string): Campaign {
  new Revision(campaign).side(id);
  return { ...campaign, sides: campaign.sides.map((side) => (side.id === id ? { id, name: givenName(name) } : side)) };
}
