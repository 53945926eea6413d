import type { Campaign } from './campaign.ts';
import { blended } from './enlist.ts';
import { Revision, refused } from './revision.ts';
import { placesOnTray, type RosterRow } from './roster.ts';
import { REFUSED } from './texts.ts';

function areKin(one: RosterRow, other: RosterRow): boolean {
  const sameKind = one.member.creature === other.member.creature && !one.member.hero && !other.member.hero;
  return sameKind && one.side === other.side && one.id !== other.id;
}

/** Under half of a whole unit is ready. */
function isRemnant({ member, ready }: RosterRow): boolean {
  return !member.hero && ready > 0 && (ready * 2 < member.size || ready === 1);
}

function leaderOf(revision: Revision, unit: RosterRow): RosterRow | undefined {
  return revision.rows.find(({ leads, ready }) => leads?.unit === unit.id && ready > 0);
}

function roomIn(revision: Revision, unit: RosterRow): number {
  return Math.max(0, placesOnTray(unit.creature) - unit.ready - (leaderOf(revision, unit) ? 1 : 0));
}

/** Moves some of a unit's ready figures. With the last of them go its wounded, its fled and its commander. */
function transfer(revision: Revision, fromId: string, intoId: string, count: number): void {
  const [from, into] = [revision.row(fromId), revision.row(intoId)];
  const isAll = count === from.ready;
  const [wounded, fled] = isAll ? [from.wounded, from.fled] : [0, 0];
  const move = (row: RosterRow, sign: number): void =>
    revision.set(row.id, {
      ready: row.ready + sign * count,
      wounded: row.wounded + sign * wounded,
      fled: row.fled + sign * fled,
      transferred: row.transferred + sign * (count + wounded + fled),
    });
  move(from, -1);
  move(into, 1);
  revision.set(intoId, {
    experience: blended(into, count, from.experience),
    exhausted: into.exhausted || from.exhausted,
  });
  if (!isAll) return;
  revision.set(intoId, { wounds: Math.max(from.wounds, into.wounds) });
  revision.set(fromId, { wounds: 0 });
  const leader = leaderOf(revision, from);
  const mayFollow = !leaderOf(revision, into) && roomIn(revision, revision.row(intoId)) > 0;
  if (leader?.leads) revision.set(leader.id, { leads: mayFollow ? { ...leader.leads, unit: intoId } : null });
}

/** Each remnant joins other units of its kind, if they have room for all of it. The nameless and the weakest go first. */
export function mergeInto(revision: Revision): void {
  const rank = (row: RosterRow): number => (row.member.name === undefined ? 0 : 1000) + row.ready;
  for (const { id } of revision.rows.filter(isRemnant).sort((a, b) => rank(a) - rank(b))) {
    const remnant = revision.row(id);
    const hosts = revision.rows
      .filter((row) => areKin(row, remnant) && row.ready > 0)
      .sort((a, b) => a.ready - b.ready);
    if (!isRemnant(remnant) || hosts.reduce((sum, host) => sum + roomIn(revision, host), 0) < remnant.ready) continue;
    for (const host of hosts) {
      const count = Math.min(revision.row(id).ready, roomIn(revision, host));
      if (count > 0) transfer(revision, id, host.id, count);
    }
  }
}

export function hasRemnantsToMerge(campaign: Campaign): boolean {
  const revision = new Revision(campaign);
  mergeInto(revision);
  return revision.hasChanges;
}

/** The same campaign, if no remnant has anywhere to go. */
export function mergeRemnants(campaign: Campaign): Campaign {
  const revision = new Revision(campaign);
  mergeInto(revision);
  return revision.hasChanges ? revision.close({ type: 'merge' }) : campaign;
}

/** The units that could take in all of this one. */
export function hostsOf(campaign: Campaign, unit: string): RosterRow[] {
  const revision = new Revision(campaign);
  const from = revision.row(unit);
  return revision.rows.filter((row) => areKin(row, from) && row.ready > 0 && roomIn(revision, row) >= from.ready);
}

export function merge(campaign: Campaign, unit: string, into: string): Campaign {
  const revision = new Revision(campaign);
  const host = revision.row(into);
  if (!hostsOf(campaign, unit).includes(host)) throw refused(REFUSED.cannotMerge);
  transfer(revision, unit, into, revision.row(unit).ready);
  return revision.close({ type: 'merge' });
}
