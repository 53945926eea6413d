import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';

/** Who a limit counts against. Fastify gives a forwarded address only if a trusted proxy sent it. */
export function clientOf(request: FastifyRequest): string {
  return normalizeIP(request.ip ?? '');
}
