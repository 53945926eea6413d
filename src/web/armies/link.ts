import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { BESTIARY } from '../../armies/bestiary.ts';
import { type Army, armyDraftFrom, armyFile, MOST_ARMY_MB } from '../../formats/army.ts';
import { readData } from '../../formats/data.ts';
import { failure, problem, type Reading } from '../../formats/problem.ts';
import { MEGABYTE } from '../../formats/sizes.ts';
import { BUILDER } from './texts.ts';

/** Chats and mail programs break longer links. */
const MOST_LINK_CHARACTERS = 16_000;

/** The whole army, packed for the end of an address; undefined if that would be too long. */
export function linkCode(army: Army): string | undefined {
  const packed = deflateSync(strToU8(JSON.stringify(armyFile(army, BESTIARY))), { level: 9 });
  const code = btoa(strFromU8(packed, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return code.length > MOST_LINK_CHARACTERS ? undefined : code;
}

function unpacked(code: string): string | undefined {
  if (code.length > MOST_LINK_CHARACTERS) return undefined;
  try {
    // A link at the end of a sentence takes its full stop or bracket along.
    const packed = strToU8(
      atob(
        code
          .replace(/[^\w-]+$/, '')
          .replaceAll('-', '+')
          .replaceAll('_', '/'),
      ),
      true,
    );
    return strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_ARMY_MB * MEGABYTE) }));
  } catch {
    return undefined;
  }
}

export async function armyOfLink(code: string): Promise<Reading<Army>> {
  const data = await readData(unpacked(code) ?? '', MOST_ARMY_MB);
  return data.ok ? armyDraftFrom(data.value, BESTIARY) : failure(problem(BUILDER.linkBroken));
}
