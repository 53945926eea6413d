import { describe, expect, it } from 'vitest';
import { hintFor } from '../../bots/hint.ts';
import { Battle } from '../../rules/battle.ts';
import { fight, unit } from '../../rules/testing/battle.ts';
import { randomScenario } from '../../rules/testing/random-scenario.ts';
import { hintText } from './hint-texts.ts';

describe('a hint', () => {
  it('names the charge, the flank and what it should cost the enemy', () => {
    const { position } = fight(
      [unit('a', 20, 'soldier', [36, 20, 0], { name: 'Guards' })],
      [unit('b', 20, 'soldier', [38, 30, 90], { name: 'Raiders' })],
    ).battle;
    const hint = hintFor(position);
    // Five attacks that hit on a 7, one in twenty of them twice over.
    expect(hint.reasons[1]).toEqual({ why: 'losses', other: 'b', figures: expect.closeTo(3.75, 6) });
    expect(hintText('en', position, hint)).toMatchObject({
      advice: 'Guards: charge Raiders.',
      reasons: expect.arrayContaining(['It takes Raiders in the flank, where blows land more easily.']),
    });
    expect(hintText('es', position, hint).reasons[1]).toBe('Causa una media de 3,8 bajas a Raiders.');
  });

  it('is legal, plain data and fully worded at every point of a battle', () => {
    const seen = new Set();
    for (let seed = 0; seed < 5; seed++) {
      const battle = Battle.start(randomScenario(seed), { seed });
      for (let orders = 0; orders < 80 && battle.position.toAct !== null; orders++) {
        const { position } = battle;
        const hint = hintFor(position);
        expect(JSON.stringify(hint)).not.toContain('null');
        for (const language of ['en', 'es']) {
          const { advice, reasons } = hintText(language, position, hint);
          expect(reasons.length).toBeGreaterThan(0);
          for (const sentence of [advice, ...reasons]) expect(sentence).toMatch(/^(?!.*(undefined|NaN|[{}])).+\.$/);
        }
        for (const { why } of hint.reasons) seen.add(why);
        expect(battle.give(hint.order).kind).toBe('done');
      }
    }
    expect(seen.size).toBeGreaterThan(10);
  });
});
