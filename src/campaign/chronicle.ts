import { seededStream } from '../dice/seeded.ts';
import { type Language, listOf, nameOf, say } from '../language/language.ts';
import { joined, Voice } from '../reports/chronicle/phrase.ts';
import type { Chronicle } from '../reports/chronicle.ts';
import type { Losses } from '../reports/losses.ts';
import { totalOf } from '../reports/tally.ts';
import { battlesOf, type Campaign, type Fought, type HistoryEntry, WHEREABOUTS } from './campaign.ts';
import { fateAfter, tellBattles } from './chronicle-battles.ts';
import { HEADINGS, WAR } from './chronicle-texts.ts';
import { notesOf, stateText } from './history.ts';
import { nameIn } from './names.ts';
import { figuresOf, type RosterRow, rosterOf } from './roster.ts';
import { sumOf, Teller } from './teller.ts';

/** The short chronicle has room for this many heroes; the others have a chapter. */
const HEROES_IN_SHORT = 6;
const SIDES_IN_SHORT = 4;

function killsOf(battles: readonly Fought[], id: string): number {
  return sumOf(battles, ({ parts }) => parts[id]?.kills ?? 0);
}

function tellCareer(teller: Teller, battles: readonly Fought[], hero: RosterRow): string {
  const { voice, language } = teller;
  const fought = battles.filter(({ parts }) => Object.hasOwn(parts, hero.id));
  const kills = killsOf(fought, hero.id);
  const foes = fought.flatMap(({ parts }) =>
    Object.keys(parts).filter((id) => parts[id]?.felledBy === hero.id && teller.isNamed(id)),
  );
  const last = fought.at(-1);
  const { history } = teller.campaign;
  // One who lived after a fall may have been slain since, away from any battle.
  const fate = fateAfter(history.slice(history.indexOf(last as HistoryEntry) + 1), hero.id);
  const diedThere = hero.dead > 0 && last?.parts[hero.id]?.fell && (fate ?? 'dead') === 'dead';
  const falls = fought.filter(({ parts }) => parts[hero.id]?.down).length - (diedThere || hero.wounded ? 1 : 0);
  const where = WHEREABOUTS.find((each) => hero[each] > 0) ?? 'left';
  const deeds = [
    voice.words(WAR.career, { a: teller.member(hero.id), k: teller.number(fought.length, true) }),
    kills > 0 && voice.words(WAR.kills, { k: teller.number(kills, false, true) }),
    foes.length > 0 &&
      voice.words(WAR.foes, { b: teller.list([...new Set(foes)].slice(0, 3).map((id) => teller.member(id))) }),
    falls > 0 && voice.words(falls === 1 ? WAR.once : WAR.times, { k: teller.number(falls, true) }),
    diedThere
      ? voice.words(WAR.diedAt, { title: nameOf(language, last.title) })
      : (where !== 'ready' || voice.has(WAR.ready)) && voice.words(WAR[where]),
  ];
  return voice.sentence(WAR.plain, {
    words: listOf(
      language,
      deeds.filter((deed) => deed !== false),
    ),
  });
}

function tellStanding(teller: Teller, side: string): string {
  const { voice } = teller;
  const rows = rosterOf(teller.campaign).filter((row) => row.side === side);
  const counted = (phrase: typeof WAR.areDead, count: number): string =>
    voice.words(phrase, {
      k: count > 0 ? teller.number(count) : { ...teller.number(1), text: voice.words(WAR.nobody) },
    });
  const all = sumOf(rows, figuresOf);
  if (all < 2) return '';
  return voice.sentence(WAR.standing, {
    side: teller.side(side),
    k: teller.number(all),
    dead: counted(
      WAR.areDead,
      sumOf(rows, ({ dead }) => dead),
    ),
    ready: counted(
      WAR.areReady,
      sumOf(rows, ({ ready }) => ready),
    ),
  });
}

function tellCourse(teller: Teller, battles: readonly Fought[], sides: readonly string[]): string {
  const { voice, language } = teller;
  const fallen = ({ parts }: Fought): number => sumOf(Object.values(parts), ({ fell }) => fell);
  const [worst] = [...battles].sort((a, b) => fallen(b) - fallen(a));
  const drawn = battles.filter(({ winners }) => winners.length === 0).length;
  const scores = sides.flatMap((side) => {
    const won = battles.filter(({ winners }) => winners.includes(side)).length;
    return won > 0
      ? [
          voice.words(won === battles.length ? WAR.winsAll : WAR.wins, {
            side: teller.side(side),
            k: teller.number(won, true),
          }),
        ]
      : [];
  });
  if (drawn > 0) scores.push(voice.words(WAR.undecided, { k: teller.number(drawn, true) }));
  return joined([
    voice.sentence(WAR.length, {
      sides: teller.list(sides.map((id) => teller.side(id))),
      k: teller.number(battles.length, true),
    }),
    battles.length > 1 && voice.sentence(WAR.plain, { words: listOf(language, scores) }),
    worst &&
      battles.length > 1 &&
      fallen(worst) > 1 &&
      voice.sentence(WAR.bloodiest, { title: nameOf(language, worst.title), k: teller.number(fallen(worst)) }),
  ]);
}

/** The wounded and the captive count as surviving, and those who left for good as fled. */
function lossesOf(language: Language, campaign: Campaign, battles: readonly Fought[]): Losses[] {
  return campaign.sides.map(({ id }) => {
    const rows = rosterOf(campaign)
      .filter((row) => row.side === id)
      .map((row) => ({
        name: nameIn(language, campaign, row.id),
        creature: nameOf(language, row.creature) ?? '',
        started: figuresOf(row),
        dead: row.dead,
        fled: row.fled + row.left,
        surviving: row.ready + row.wounded + row.captive,
        kills: killsOf(battles, row.id),
        wounds: row.wounds,
        notes: [
          ...(row.member.hero || figuresOf(row) === 0 ? [stateText(language, row)] : []),
          ...notesOf(language, campaign, row),
        ].join('; '),
      }));
    return { side: nameIn(language, campaign, id), rows, total: totalOf(rows) };
  });
}

/** The whole war: in short, then battle by battle, then hero by hero. The same campaign always gives the same words. */
export function warChronicleOf(campaign: Campaign, language: Language): Chronicle {
  const teller = new Teller(new Voice(language, seededStream(campaign.id).integer(0, 59)), campaign);
  const battles = battlesOf(campaign);
  const sides = [...new Set(battles.flatMap((battle) => battle.sides))];
  const fought = ({ id }: RosterRow): number => battles.filter(({ parts }) => Object.hasOwn(parts, id)).length;
  const heroes = rosterOf(campaign)
    .filter((row) => teller.isNamed(row.id) && fought(row) > 0)
    .map((row) => ({ row, fame: (teller.isPerson(row.id) ? 1e6 : 0) + fought(row) * 1e3 + killsOf(battles, row.id) }))
    .sort((a, b) => b.fame - a.fame)
    .map(({ row }) => row);
  const careers = (some: readonly RosterRow[]): string[] => some.map((hero) => tellCareer(teller, battles, hero));
  const short =
    battles.length === 0
      ? [teller.voice.sentence(WAR.none)]
      : [
          tellCourse(teller, battles, sides.slice(0, SIDES_IN_SHORT)),
          joined(careers(heroes.slice(0, HEROES_IN_SHORT))),
          joined(sides.slice(0, SIDES_IN_SHORT).map((side) => tellStanding(teller, side))),
        ];
  const chapters = [
    ...tellBattles(teller).map((paragraph, index) => ({
      heading: say(language, HEADINGS.battle, { nth: index + 1, title: nameOf(language, battles[index]?.title ?? {}) }),
      paragraphs: [paragraph],
    })),
    { heading: HEADINGS.others[language], paragraphs: careers(heroes.slice(HEROES_IN_SHORT)) },
  ];
  return {
    language,
    title: campaign.name,
    short: short.filter(Boolean),
    chapters: chapters.filter(({ paragraphs }) => paragraphs.length > 0),
    losses: lossesOf(language, campaign, battles),
  };
}
