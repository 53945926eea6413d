import { BESTIARY } from '../../armies/bestiary.ts';
import { loadCompendium } from '../../armies/compendium.ts';
import { CAMPAIGN_LIMITS, type Campaign } from '../../campaign/campaign.ts';
import { readCampaign } from '../../campaign/format.ts';
import { nameIn } from '../../campaign/names.ts';
import { InputError, problem, suggesting } from '../../formats/problem.ts';
import { LANGUAGES } from '../../language/language.ts';
import type { Creature } from '../../rules/creature.ts';
import { accepted, BadInput } from '../failure.ts';
import { isFile, readText } from '../files.ts';
import { importFile } from '../inputs.ts';
import { CAMPAIGN_COMMAND } from './texts.ts';

export async function loadCampaign(source: string): Promise<Campaign> {
  return accepted(source, await readCampaign(await readText(source, CAMPAIGN_LIMITS.megabytes)));
}

/** A name as it may be typed: in any case, and without its accents or its article. */
export function plainly(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .trim()
    .toLowerCase()
    .replace(/^(the|el|la|los|las) /, '');
}

/** The ids that a name or an id means. A name without its number means all that share it, and "Odo" the one Brother Odo. */
export function idsNamed(campaign: Campaign, among: readonly { readonly id: string }[], typed: string): string[] {
  const wanted = plainly(typed);
  const called = (fits: (name: string) => boolean): string[] =>
    among
      .map(({ id }) => id)
      .filter((id) => [id, ...LANGUAGES.map((language) => nameIn(language, campaign, id))].some(fits));
  const heroes = new Set(campaign.members.filter(({ hero }) => hero).map(({ id }) => id));
  const inPart = called((name) => plainly(name).split(' ').includes(wanted)).filter((id) => heroes.has(id));
  const readings = [
    called((name) => name.toLowerCase() === typed.trim().toLowerCase()),
    called((name) => plainly(name) === wanted),
    called((name) => plainly(name).replace(/ \d+$/, '') === wanted),
    inPart.length === 1 ? inPart : [],
  ];
  return readings.find((ids) => ids.length > 0) ?? [];
}

export function unknownName(campaign: Campaign, among: readonly { readonly id: string }[], name: string): InputError {
  const known = among.flatMap(({ id }) => LANGUAGES.map((language) => nameIn(language, campaign, id)));
  const kind = among === campaign.sides ? 'side' : 'member';
  return new InputError([suggesting(problem(CAMPAIGN_COMMAND.unknown, { kind, name }), name, known)]);
}

export function idNamed(campaign: Campaign, among: readonly { readonly id: string }[], name: string): string {
  const [id, ...others] = idsNamed(campaign, among, name);
  if (id === undefined) throw unknownName(campaign, among, name);
  if (others.length === 0) return id;
  const names = [id, ...others].map((each) => `${nameIn('en', campaign, each)} (${each})`).join(', ');
  throw new InputError([problem(CAMPAIGN_COMMAND.ambiguous, { name, names })]);
}

/** All those in a file, or one of the campaign's own creatures, the bestiary or the compendium. */
export async function creaturesNamed(campaign: Campaign, name: string): Promise<Creature[]> {
  if (isFile(name)) return (await importFile(name)).creatures.map(({ creature }) => creature);
  const known = [
    ...Object.entries(campaign.creatures),
    ...Object.entries(BESTIARY.creatures),
    ...Object.entries(await loadCompendium()),
  ];
  const namesOf = ([key, { name, plural, es }]: [string, Creature]): string[] =>
    [key, name, plural, es?.name, es?.plural].flatMap((each) => each?.toLowerCase() ?? []);
  const found = known.find((each) => namesOf(each).includes(name.trim().toLowerCase()));
  if (found) return [found[1]];
  throw new InputError([suggesting(problem(CAMPAIGN_COMMAND.noCreature, { name }), name, known.flatMap(namesOf))]);
}

export async function creatureNamed(campaign: Campaign, name: string): Promise<Creature> {
  const [creature, ...others] = await creaturesNamed(campaign, name);
  if (creature && others.length === 0) return creature;
  throw new BadInput(name, [problem(CAMPAIGN_COMMAND.notOne, { count: creature ? others.length + 1 : 0 })]);
}
