import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BESTIARY } from '../armies/bestiary.ts';
import { BOTS } from '../bots/index.ts';
import { seededStream } from '../dice/seeded.ts';
import { LANGUAGES } from '../language/language.ts';
import { tallyOf } from '../reports/tally.ts';
import { repeatedStock, UNFINISHED_PROSE } from '../reports/testing/prose.ts';
import { Battle } from '../rules/battle.ts';
import { DEED_TYPES } from '../rules/scenario.ts';
import { advance } from './advance.ts';
import { WHEREABOUTS } from './campaign.ts';
import { warChronicleOf } from './chronicle.ts';
import { FATE_WORDS, WAR } from './chronicle-texts.ts';
import { targetsOf, withDeeds } from './deeds.ts';
import { recruit } from './enlist.ts';
import { settleFate } from './fate.ts';
import { readCampaign, writeCampaign } from './format.ts';
import { historyOf } from './history.ts';
import { mergeRemnants } from './merge.ts';
import { armyOf, inCampaign } from './next-battle.ts';
import { overrule } from './overrule.ts';
import { rest } from './rest.ts';
import { isDown, rosterOf } from './roster.ts';
import { fieldFor, smallWar } from './testing/wars.ts';
import { undoLast } from './undo.ts';

const KINDS = ['militia', 'orc', 'ogre', 'knight', 'ghoul'];

const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
const figuresIn = (units) => units.reduce((total, { count, commander }) => total + count + (commander ? 1 : 0), 0);

/** A battle with newcomers, a deed, rulings and take-backs. It gives the figures that came from outside. */
function battleOf(campaign, chance) {
  const typed = [0, 1].map((seat) => [
    { id: `new-${seat}`, creature: chance.pick(KINDS), count: chance.integer(2, 8) },
  ]);
  const field = fieldFor(campaign, typed, [chance.pick(campaign.members).id]);
  const type = chance.pick(DEED_TYPES.filter((each) => each !== 'gate'));
  const done = withDeeds(
    field,
    targetsOf(field, type)
      .slice(0, 1)
      .map((id) => ({ type, targets: [id] })),
  );
  const battle = Battle.start(inCampaign(campaign, done.ok ? done.value : field), { seed: chance.integer(0, 1e6) });
  while (battle.position.toAct !== null) {
    const { id, player } = chance.pick(battle.position.units);
    const luck = chance.integer(0, 60);
    const help = {
      id: `help-${battle.entries.length}`,
      creature: 'militia',
      count: 5,
      at: { x: 62, y: 20, facing: 0 },
    };
    if (luck === 0) battle.rule({ type: 'remove', unit: id });
    else if (luck === 1)
      battle.rule({ type: 'add', player, unit: help, creatures: { militia: BESTIARY.creatures.militia } });
    else if (luck < 5) battle.rule({ type: 'wound', unit: id, amount: 90, commander: luck === 2 });
    else if (luck === 5) battle.takeBack(2);
    else if (battle.position.round > 5) battle.give({ type: 'concede' });
    else battle.give(BOTS.sergeant.choose(battle.position, chance));
  }
  const added = battle.plays.flatMap(({ ruling }) => (ruling?.type === 'add' ? [ruling.unit] : []));
  const fielded = field.players.flatMap(({ units }) => units).filter(({ id }) => id.startsWith('new-'));
  return { record: battle.record, newcomers: figuresIn([...fielded, ...added]) };
}

/** The campaign after one more step of any kind, and the figures that the step brought in from outside. */
function step(campaign, chance) {
  const roster = rosterOf(campaign);
  const side = chance.pick(campaign.sides).id;
  const [kind, count] = [chance.pick(KINDS), chance.integer(1, 30)];
  const down = roster.find(isDown);
  const unit = chance.pick(roster.filter(({ member }) => !member.hero));
  const luck = chance.integer(0, 8);
  if (luck === 0) return [recruit(campaign, side, BESTIARY.creatures[kind], count), count];
  if (luck === 1) return [overrule(campaign, unit.id, { ready: count }), Math.max(0, count - unit.ready)];
  if (luck === 2) return [mergeRemnants(campaign), 0];
  if (luck < 5) return [down ? settleFate(campaign, down.id, 'roll') : rest(campaign, count), 0];
  const { record, newcomers } = battleOf(campaign, chance);
  const after = advance(campaign, record);
  // What the battle says of each member is what the campaign says.
  for (const { id, started, dead, down: fell } of tallyOf(record).units) {
    const [was, is] = [roster, rosterOf(after)].map((rows) => rows.find((row) => row.id === id));
    if (!was) continue;
    expect(started).toBeLessThanOrEqual(was.ready);
    expect(is.dead + is.wounded - was.dead - was.wounded).toBe(fell ? 1 : dead);
  }
  return [after, newcomers];
}

test('every figure is accounted for, from the first battle to the last', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const chance = seededStream(`war ${seed}`);
      let campaign = smallWar(`war-${seed}`);
      let raised = figuresIn(campaign.sides.flatMap(({ id }) => armyOf(campaign, id).units));
      for (let nth = 0; nth < 12; nth++) {
        const [after, newcomers] = step(campaign, chance);
        const roster = rosterOf(after);
        raised += newcomers;
        expect(WHEREABOUTS.reduce((total, where) => total + sum(roster, where), 0)).toBe(raised);
        expect(sum(roster, 'dead')).toBeGreaterThanOrEqual(sum(rosterOf(campaign), 'dead'));
        expect(after.members.slice(0, campaign.members.length)).toEqual(campaign.members);
        if (after !== campaign) expect(undoLast(after)).toEqual(campaign);
        campaign = after;
      }
      // The reader refuses a count below nought, and a member whose figures do not add up at any step.
      expect(await readCampaign(writeCampaign(campaign))).toEqual({ ok: true, value: campaign });
      for (const language of LANGUAGES) {
        const { short, chapters } = warChronicleOf(campaign, language);
        const prose = [...short, ...chapters.flatMap(({ paragraphs }) => paragraphs)].join(' ');
        expect(prose).not.toMatch(UNFINISHED_PROSE);
        expect(repeatedStock(language, prose, [WAR, FATE_WORDS])).toEqual([]);
        const lines = historyOf(language, campaign).flatMap((line) => [
          line.title,
          ...line.details().map(({ text }) => text),
        ]);
        expect(lines.join(' ')).not.toMatch(/undefined|NaN|-\d/);
      }
    }),
    { seed: 17, endOnFailure: true, numRuns: Number(process.env.HUESTE_RUNS ?? 8) },
  );
}, 600_000);
