import type { Attackers } from './attack-roll.ts';
import { type Condition, lastingFrom } from './conditions.ts';
import type { Affliction } from './creature.ts';
import { type DamageSource, isBane, type Victim } from './damage.ts';
import type { Strikes } from './events.ts';
import { affect } from './lasting.ts';
import { type Position, unitOf } from './position.ts';
import { emit, type Run } from './run.ts';
import { isLone } from './tray.ts';

// What a hit leaves behind it, besides wounds.

const CONDITION_OF: Record<Affliction, Condition> = { paralysis: 'paralysed', drain: 'drained' };

/** Stops the regeneration of a victim that its bane has just hurt. */
export function sear(run: Run, unit: string, source: DamageSource, victim: Victim): void {
  const { rules, round } = run.position;
  if (!victim.creature.regeneration || rules.searedRounds === 0 || !isBane(source, victim, rules)) return;
  const seared = lastingFrom('seared', round + 1, rules);
  const { conditions } = unitOf(run.position, unit);
  if (!conditions.some(({ condition, until }) => condition === 'seared' && until === seared.until))
    emit(run, { type: 'affected', unit, ...seared });
}

/** `sear`, for each part of each hit. `groups` are the rolls of `attackers`. */
export function searWith(run: Run, unit: string, attackers: readonly Attackers[], groups: readonly Strikes[]): void {
  for (let nth = 0; nth < attackers.length; nth++) {
    const { attacks, victim } = attackers[nth] as Attackers;
    if (!victim.creature.regeneration) continue;
    for (const [index, { damage, plus = [] }] of (groups[nth]?.strikes ?? []).entries()) {
      const attack = attacks[index % attacks.length];
      const extras = plus.filter((extra) => extra.damage > 0);
      if (attack && damage > extras.reduce((sum, extra) => sum + extra.damage, 0)) sear(run, unit, attack, victim);
      for (const { type } of extras) sear(run, unit, { ...attack, type }, victim);
    }
  }
}

/** Once an action is over, paralysis and drain take hold of the lone figures that failed a save in it. */
export function afflict(run: Run, before: Position): void {
  for (const event of run.events) {
    const { type } = event;
    if (type !== 'melee' && type !== 'shot') continue;
    let effects: Set<Affliction> | undefined;
    for (const { strikes } of event.groups)
      for (const { save } of strikes) if (save && !save.saved) effects = (effects ?? new Set()).add(save.effect);
    if (effects && isLone(unitOf(before, event.target)))
      for (const effect of effects.values()) affect(run, event.target, CONDITION_OF[effect]);
  }
}
