import { type Remote, wrap } from 'comlink';
import type { BotName } from '../../bots/bot.ts';
import type { Hint } from '../../bots/hint.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position } from '../../rules/position.ts';
import type { Mind } from './mind.ts';

export interface Computer {
  choose(position: Position, bot: BotName, seed: string): Promise<Order>;
  hint(position: Position): Promise<Hint>;
  close(): void;
}

/** A mat's picture can be megabytes, and would be copied to the worker with every question. */
function withoutMat(position: Position): Position {
  const { scenario } = position;
  return { ...position, scenario: { ...scenario, table: { ...scenario.table, mat: undefined } } };
}

/** The bots, in a worker that starts when it is first asked, so that the page never waits for them. */
export function workerComputer(): Computer {
  let running: { worker: Worker; mind: Remote<Mind>; failure: Promise<never> } | undefined;
  const close = (): void => {
    running?.worker.terminate();
    running = undefined;
  };
  const ask = <T>(question: (mind: Remote<Mind>) => Promise<T>): Promise<T> => {
    if (!running) {
      const worker = new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' });
      // A worker that fails to load would otherwise never answer.
      const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
      failure.catch(close);
      running = { worker, mind: wrap<Mind>(worker), failure };
    }
    return Promise.race([question(running.mind), running.failure]);
  };
  return {
    choose: (position, bot, seed) => ask<Order>((mind) => mind.choose(withoutMat(position), bot, seed)),
    hint: (position) => ask((mind) => mind.hint(withoutMat(position))),
    close,
  };
}
