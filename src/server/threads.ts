import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Limits } from '../protocol/limits.ts';
import { Denied } from '../protocol/messages.ts';
import type { Jobs } from './server.thread.ts';

const IDLE_MS = 60_000;
const THREAD_HEAP_MB = 256;

/**
 * Threads for one kind of work. Clients take turns at them, so one with many jobs delays the others by one job.
 * A job's time limit runs from when it gets a thread, not while it waits for one.
 */
class Lane {
  readonly #pool: Piscina;
  readonly #seconds: number;
  /** By client, the one whose turn is next first. */
  readonly #waiting = new Map<string, (() => void)[]>();
  #free: number;
  #closed = false;

  constructor(filename: string, threads: number, seconds: number) {
    const resourceLimits = { maxOldGenerationSizeMb: THREAD_HEAP_MB };
    this.#pool = new Piscina({ filename, minThreads: 0, maxThreads: threads, idleTimeout: IDLE_MS, resourceLimits });
    // A thread that dies also fails its job, which is where that is handled.
    this.#pool.on('error', () => undefined);
    this.#free = threads;
    this.#seconds = seconds;
  }

  get waiting(): number {
    return [...this.#waiting.values()].reduce((sum, jobs) => sum + jobs.length, 0);
  }

  async run<Name extends keyof Jobs>(
    client: string,
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    if (this.#free > 0) this.#free--;
    else
      await new Promise<void>((resolve) => this.#waiting.set(client, [...(this.#waiting.get(client) ?? []), resolve]));
    const signal = AbortSignal.timeout(this.#seconds * 1000);
    try {
      if (this.#closed) throw new Denied('unavailable');
      return await this.#pool.run({ name, job }, { signal });
    } catch (error) {
      const spent = signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw spent ? new Denied('too-much-work') : error;
    } finally {
      this.#handOn();
    }
  }

  #handOn(): void {
    const [client = '', [next, ...rest] = []] = this.#waiting.entries().next().value ?? [];
    this.#waiting.delete(client);
    if (rest.length > 0) this.#waiting.set(client, rest);
    if (next) next();
    else this.#free++;
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }
}

/** The work whose cost a user chooses, kept off the thread that answers sockets. */
export class Threads {
  readonly bots: Pick<Lane, 'run' | 'close'>;
  readonly #vetting: Lane;
  readonly #mostWaiting: number;

  constructor(filename: string, limits: Limits) {
    this.bots = new Lane(filename, Math.max(1, Math.min(4, availableParallelism() - 1)), limits.workSeconds);
    this.#vetting = new Lane(filename, 1, limits.workSeconds);
    this.#mostWaiting = limits.waitingScenarios;
  }

  vet: Lane['run'] = (client, name, job) => {
    if (this.#vetting.waiting >= this.#mostWaiting) throw new Denied('unavailable');
    return this.#vetting.run(client, name, job);
  };

  async close(): Promise<void> {
    await Promise.all([this.bots.close(), this.#vetting.close()]);
  }
}
