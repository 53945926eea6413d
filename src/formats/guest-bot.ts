import type { Bot } from '../bots/bot.ts';
import type { Language, Text } from '../language/language.ts';
import { say } from '../language/language.ts';
import { PROBLEMS } from '../language/problems.ts';
import { refusalText } from '../language/refusals.ts';
import type { Order } from '../rules/orders.ts';
import { copyPosition } from '../rules/position.ts';
import { refusalOf } from '../rules/referee.ts';
import { orderFrom } from './order.ts';
import { InputError, type Problem, problemText } from './problem.ts';

function fault(text: Text, name: string, why: (language: Language) => string, order?: unknown): Problem {
  const words = (language: Language): string =>
    say(language, text, { name, why: why(language), order: String(JSON.stringify(order)).slice(0, 500) });
  return { rule: 'format', message: { en: words('en'), es: words('es') } };
}

/** A bot that somebody else wrote. Its orders are input like any other: a bad one throws `InputError`. */
export function guestBot(bot: Bot): Bot {
  const { name } = bot;
  const ask = (...question: Parameters<Bot['choose']>): unknown => {
    try {
      return bot.choose(...question);
    } catch (cause) {
      const why = (): string => (cause instanceof Error ? cause.message : String(cause));
      throw new InputError([fault(PROBLEMS.botFailed, name, why)], { cause });
    }
  };
  return {
    name,
    choose(position, chance): Order {
      // A copy, so that a bot which sorts the list of units spoils nothing.
      const answer = ask(copyPosition(position), chance);
      if (answer === undefined || answer instanceof Promise) {
        // Nobody will wait for it, so its own failure must not end the process.
        answer?.catch(() => {});
        throw new InputError([fault(PROBLEMS.botGaveNothing, name, () => '')]);
      }
      const read = orderFrom(answer);
      if (!read.ok) {
        const why = (language: Language): string => read.problems.map((each) => problemText(language, each)).join(' ');
        throw new InputError([fault(PROBLEMS.botBadOrder, name, why, answer)]);
      }
      const refusal = refusalOf(position, read.value);
      if (!refusal) return read.value;
      const illegal = fault(PROBLEMS.botBadOrder, name, (language) => refusalText(language, refusal, position), answer);
      throw new InputError([{ ...illegal, rule: refusal.rule, unit: refusal.unit }]);
    },
  };
}
