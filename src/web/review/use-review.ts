import { proxy, wrap } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import type { Review, reviewOf } from '../../bots/review.ts';
import type { BattleRecord } from '../../rules/record.ts';

export interface Reviewing {
  readonly review?: Review;
  /** From 0 to 1, which it is only when the review is whole. */
  readonly done: number;
  readonly failed?: boolean;
}

/** A review that fills in as a worker plays the battle's positions ahead. */
export function useReview(record: BattleRecord, player: string): Reviewing {
  const [state, setState] = useState<Reviewing>({ done: 0 });
  useEffect(() => {
    const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
    let open = true;
    const show = (next: Reviewing, isLast: boolean): void => {
      if (open) setState(next);
      open &&= !isLast;
    };
    const fail = (): void => show({ done: 1, failed: true }, true);
    setState({ done: 0 });
    worker.addEventListener('error', fail);
    const onProgress = proxy((done: number, review: Review) => show({ review, done: Math.min(done, 0.99) }, false));
    wrap<typeof reviewOf>(worker)(record, player, onProgress).then((review) => show({ review, done: 1 }, true), fail);
    return () => {
      open = false;
      worker.terminate();
    };
  }, [record, player]);
  return state;
}
