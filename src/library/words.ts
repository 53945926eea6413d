import type { Language } from '../language/language.ts';
import { type LogLine, logLines as linesOf } from '../language/log.ts';
import { refusalText as textOf } from '../language/refusals.ts';
import type { BattleEvent } from '../rules/events.ts';
import type { Position } from '../rules/position.ts';
import type { BattleRecord } from '../rules/record.ts';
import type { Refusal } from '../rules/refusal.ts';
import { current } from './documents.ts';

/** Why not, in a sentence. Without a position, units go by their ids. */
export function refusalText(language: Language, refusal: Refusal, position?: Position): string {
  return textOf(language, refusal, position);
}

/** An order's events as sentences, given the position before them. */
export function logLines(language: Language, before: Position, events: readonly BattleEvent[]): LogLine[] {
  return linesOf(language, before, events);
}

/** The battle's chronicle, as Markdown. */
export async function chronicle(language: Language, record: BattleRecord): Promise<string> {
  const [{ chronicleOf }, { markdownOf }] = await Promise.all([
    import('../reports/chronicle.ts'),
    import('../reports/markdown.ts'),
  ]);
  return markdownOf(chronicleOf(current(record), language));
}
