import type { Bestiary } from '../../formats/bestiary.ts';
import { failure, problem, type Reading } from '../../formats/problem.ts';
import { MEGABYTE } from '../../formats/sizes.ts';
import { PROBLEMS } from '../../language/problems.ts';
import { convert } from '../convert/convert.ts';
import { type Candidate, Harvest } from '../finish.ts';
import { type Imported, refused } from '../imported.ts';
import { MOST_CREATURES, MOST_IMPORT_MB } from '../limits.ts';
import { otherGameIn } from '../other-formats.ts';
import { clean } from '../prose/clean.ts';
import { fold, oneLine } from '../prose/text.ts';
import { IMPORT } from '../texts.ts';
import { type Block, blocksIn, LONGEST_BLOCK } from './blocks.ts';
import { columnsOf, type Lines, unfoldColumns } from './columns.ts';
import { creatureOfBlock, isFifthEditionParty } from './creature.ts';
import { withFiguresLabelled } from './figure-rows.ts';

/** Reads every stat block in a text. */
export function readStatBlocks(text: string, bestiary: Bestiary): Imported {
  if (text.length > MOST_IMPORT_MB * MEGABYTE) return refused(problem(PROBLEMS.tooLarge, { limit: MOST_IMPORT_MB }));
  const { lines, problems } = unfoldColumns(withFiguresLabelled(linesOf(clean(text))));
  const texts = lines.texts.map(oneLine);
  const blocks = blocksIn(narrowed(texts.filter(Boolean).join('\n')), MOST_CREATURES + 1);
  if (!blocks.length && !problems.length)
    return refused(otherGameIn(fold(text.slice(0, LONGEST_BLOCK))) ?? problem(IMPORT.noBlock));
  const harvest = new Harvest(bestiary);
  harvest.refuse(problems);
  let isFifth: boolean | undefined;
  const isPartyFifth = (): boolean => (isFifth ??= isFifthEditionParty(blocks));
  let [index, nextStart] = [-1, 0];
  for (const block of blocks) {
    while (nextStart <= block.start && index < texts.length) nextStart += (texts[++index]?.length || -1) + 1;
    const place = { line: lines.numbers[index] };
    if (!harvest.add(() => candidateOf(block, isPartyFifth), place)) break;
  }
  return harvest.result();
}

function candidateOf(block: Block, isPartyFifth: () => boolean): Reading<Candidate> {
  const other = otherGameIn(block.plain);
  if (other) return failure(other);
  const columns = columnsOf(block.values.hd ?? '');
  return columns > 1
    ? failure(problem(IMPORT.unclearColumns, { columns }))
    : convert(creatureOfBlock(block, isPartyFifth));
}

/** Once its long dashes are gone, most text fits a byte a letter, and a fresh copy is stored so: patterns then run faster. */
function narrowed(text: string): string {
  return JSON.parse(JSON.stringify(text.replaceAll('—', '-')));
}

function linesOf(text: string): Lines {
  const lines: Lines = { texts: [], numbers: [] };
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line = end > start ? text.slice(start, end) : '';
    if (line.trim()) {
      lines.texts.push(line);
      lines.numbers.push(number);
    }
    start = end + 1;
  }
  return lines;
}
