import { type Command, Option } from 'commander';
import { CAMPAIGN_LIMITS, WHEREABOUTS } from '../../campaign/campaign.ts';
import type { Text } from '../../language/language.ts';
import { PRONOUNS } from '../../rules/creature.ts';
import { CAMPAIGN_COMMAND as WORDS } from '../campaign/texts.ts';
import type { Cli } from '../cli.ts';
import { CAMPAIGN_CLI } from '../muster-texts.ts';
import { CLI } from '../texts.ts';

type Changes = typeof import('../campaign/change.ts');

export default function addCampaign(cli: Cli): void {
  const campaign = cli.command('campaign', WORDS.about, [
    'campaign new "The war of the marches" --from ford.json --out war.json',
    'campaign rest war.json 7 --in-place',
    'muster "The Horde: 60 more orcs" --campaign war.json --record keep.json',
    'campaign advance war.json keep.json --in-place',
    'campaign chronicle war.json',
  ]);
  const reading = (name: string, about: Text): Command =>
    campaign.command(name).description(cli.say(about)).argument('<campaign>', cli.say(WORDS.file));
  const changing = (name: keyof Changes['CHANGES'], about: Text): Command =>
    reading(name, about)
      .option('--out <file>', cli.say(WORDS.out))
      .addOption(new Option('--in-place', cli.say(WORDS.inPlace)).conflicts('out'))
      .action(async function (this: Command) {
        await (await import('../campaign/change.ts')).changeCommand(cli, name, this.processedArgs, this.opts());
      });
  const shown = (): Promise<typeof import('../campaign/show.ts')> => import('../campaign/show.ts');

  campaign
    .command('new')
    .description(cli.say(WORDS.new))
    .argument('<name>', cli.say(WORDS.name))
    .option('--from <record>', cli.say(WORDS.from))
    .option('--out <file>', cli.say(WORDS.out))
    .action(async (name, options) => (await import('../campaign/change.ts')).newCommand(cli, name, options));
  reading('show', WORDS.show)
    .option('--history', cli.say(WORDS.history))
    .action(async (source, options) => (await shown()).showCommand(cli, source, options));
  reading('chronicle', WORDS.chronicle)
    .addOption(new Option('--format <form>', cli.say(CAMPAIGN_CLI.format)).choices(['markdown', 'html', 'csv']))
    .addOption(new Option('--short', cli.say(WORDS.short)).conflicts('format'))
    .option('--out <file>', cli.say(WORDS.outChronicle))
    .action(async (source, options) => (await shown()).chronicleCommand(cli, source, options));

  changing('advance', WORDS.advance).argument('<record>', cli.say(CLI.recordArgument));
  changing('enlist', WORDS.enlist).argument('<side>', cli.say(WORDS.newSide)).argument('<army>', cli.say(WORDS.army));
  changing('recruit', WORDS.recruit)
    .argument('<side>', cli.say(WORDS.side))
    .argument('<creature>', cli.say(WORDS.creature))
    .argument('[count]', cli.say(WORDS.count), cli.wholeNumber(1, CAMPAIGN_LIMITS.figures));
  changing('rest', WORDS.rest)
    .argument('<days>', cli.say(WORDS.days), cli.wholeNumber(1, CAMPAIGN_LIMITS.days))
    .option('--no-merge', cli.say(WORDS.noMerge))
    .option('--recruits', cli.say(WORDS.recruits));
  changing('merge', WORDS.merge).argument('[unit]', cli.say(WORDS.unit)).argument('[host]', cli.say(WORDS.host));
  changing('fate', WORDS.fate).argument('<hero>', cli.say(WORDS.member)).argument('<fate>', cli.say(WORDS.whichFate));
  changing('undo', WORDS.undo).option('--step', cli.say(WORDS.step));

  const set = changing('set', WORDS.set).argument('<member>', cli.say(WORDS.memberOrSide));
  for (const where of [...WHEREABOUTS, 'wounds'] as const)
    set.option(`--${where} <n>`, cli.say(WORDS[where]), cli.wholeNumber(0, CAMPAIGN_LIMITS.figures));
  set
    .addOption(
      new Option('--quality <quality>', cli.say(WORDS.quality)).choices(['green', 'ordinary', 'veteran', 'elite']),
    )
    .option('--rested', cli.say(WORDS.rested))
    .option('--side <side>', cli.say(WORDS.toSide))
    .option('--leads <unit>', cli.say(WORDS.leads))
    .option('--front', cli.say(WORDS.front))
    .addOption(new Option('--alone', cli.say(WORDS.alone)).conflicts('leads'))
    .option('--name <name>', cli.say(WORDS.rename))
    .addOption(new Option('--pronouns <pronouns>', cli.say(WORDS.pronouns)).choices(PRONOUNS))
    .option('--creature <creature>', cli.say(WORDS.newProfile));
}
