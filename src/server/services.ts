import type { FastifyBaseLogger } from 'fastify';
import type { Limits } from '../protocol/limits.ts';
import type { Workloads } from './allowance.ts';
import type { Rooms } from './rooms.ts';
import type { Store } from './storage/store.ts';
import type { Threads } from './threads.ts';

/** What the parts of one server share. */
export interface Services {
  readonly store: Store;
  readonly rooms: Rooms;
  readonly threads: Threads;
  readonly workloads: Workloads;
  readonly limits: Limits;
  readonly log: FastifyBaseLogger;
}
