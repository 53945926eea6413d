import type { Limits } from '../protocol/limits.ts';
import { Denied } from '../protocol/messages.ts';

/** Something that is spent, and comes back at a steady rate up to a ceiling. */
export class Allowance {
  readonly #most: number;
  readonly #aSecond: number;
  #left: number;
  #at = performance.now();

  constructor(most: number, aSecond: number) {
    this.#most = most;
    this.#aSecond = aSecond;
    this.#left = most;
  }

  /** Negative when overdrawn. */
  get left(): number {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + ((now - this.#at) / 1000) * this.#aSecond);
    this.#at = now;
    return this.#left;
  }

  spend(amount: number): void {
    this.#left = this.left - amount;
  }
}

/** The time that each client takes of the thread that serves every game. One order can cost a hundred times another. */
export class Workloads {
  readonly #limits: Limits;
  readonly #byClient = new Map<string, Allowance>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Does the work at the client's expense, unless they are overdrawn. */
  charge<T>(client: string, work: () => T): T {
    const { busyMsBurst, busyMsASecond } = this.#limits;
    const allowance = this.#byClient.get(client) ?? new Allowance(busyMsBurst, busyMsASecond);
    this.#byClient.set(client, allowance);
    if (allowance.left < 0) throw new Denied('too-fast');
    const began = performance.now();
    try {
      return work();
    } finally {
      allowance.spend(performance.now() - began);
    }
  }

  forgetRested(): void {
    for (const [client, { left }] of this.#byClient)
      if (left >= this.#limits.busyMsBurst) this.#byClient.delete(client);
  }
}
