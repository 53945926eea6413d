import { ARMIES, BESTIARY, priceOfArmy } from '../../armies/index.ts';
import { armyText } from '../../formats/army-list.ts';
import { problem, suggesting } from '../../formats/problem.ts';
import { ARMY } from '../../language/army.ts';
import { CLI } from '../../language/cli.ts';
import { nameOf } from '../../language/language.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../columns.ts';
import { BadInput, WrongUsage } from '../failure.ts';

function listArmies(cli: Cli): void {
  const listed = Object.entries(ARMIES).map(([id, army]) => ({
    id,
    name: nameOf(cli.language, army) ?? id,
    units: army.units.length,
    points: priceOfArmy(army),
  }));
  cli.print(listed, () => columns([cli.say(ARMY.columns).split('|'), ...listed.map((row) => Object.values(row))]));
}

async function showArmy(cli: Cli, id: string, out: string | undefined): Promise<void> {
  const army = new Map(Object.entries(ARMIES)).get(id.toLowerCase());
  if (!army) throw new BadInput('armies', [suggesting(problem(CLI.notBuiltIn, { name: id }), id, Object.keys(ARMIES))]);
  const { armyFile, writeArmy } = await import('../../formats/army.ts');
  if (out !== undefined) await cli.save(out, writeArmy(army, BESTIARY));
  cli.print(armyFile(army, BESTIARY), () => [armyText(cli.language, army, BESTIARY).trimEnd()]);
}

export default function addArmies(cli: Cli): void {
  cli
    .command('armies', ARMY.command, ['armies', 'armies orcs-warband --out my-army.json'])
    .argument('[id]', cli.say(ARMY.argument))
    .option('--out <file>', cli.say(ARMY.out))
    .action(async (id: string | undefined, { out }: { out?: string }) => {
      if (id !== undefined) await showArmy(cli, id, out);
      else if (out === undefined) listArmies(cli);
      else throw new WrongUsage(cli.say(ARMY.outNeedsId));
    });
}
