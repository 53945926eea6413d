import type { JSX } from 'preact';
import { fighterName } from '../../language/names.ts';
import { fighterOf } from '../../rules/fighter.ts';
import type { SingleCombat } from '../../rules/orders.ts';
import type { Fighter, Position, Unit } from '../../rules/position.ts';
import { hitPointsOf, whoIs } from '../../rules/single-combat.ts';
import { unitWithHero } from '../../rules/victory.ts';
import { FormPart, useField } from '../storage/index.ts';
import { Button, Checkbox, language, NumberField, Select, t } from '../ui/index.ts';
import { COMBAT } from './texts.ts';

export function heroIn(position: Position, hero: string): Fighter {
  const unit = unitWithHero(position, hero) as Unit;
  return fighterOf(unit, whoIs(unit, hero));
}

/** What is typed of a fight holds for these heroes, with these wounds. */
export function combatOf(position: Position, heroes: readonly string[]): string {
  return heroes.map((id) => `${id} ${heroIn(position, id).wounds}`).join();
}

interface CombatProps {
  readonly position: Position;
  readonly heroes: readonly string[];
  rule(ruling: SingleCombat): unknown;
}

/** How a fight at the game master's table ended. */
export function CombatForm({ position, heroes, rule }: CombatProps): JSX.Element {
  const [typed, setTyped] = useField<Record<string, Partial<SingleCombat['fighters'][number]>>>('typed', {});
  const fighters = heroes.map((hero) => ({ hero, hitPoints: hitPointsOf(heroIn(position, hero)), ...typed[hero] }));
  return (
    <div class="stack">
      {fighters.map(({ hero, hitPoints, flees = false }) => {
        const fighter = heroIn(position, hero);
        const values = { name: fighterName(language.value, fighter), hp: fighter.creature.hp };
        const change = (more: (typeof typed)[string]): void =>
          setTyped({ ...typed, [hero]: { ...typed[hero], ...more } });
        return (
          <div key={hero} class="campaign-ruling">
            <NumberField
              label={t(COMBAT.left, values)}
              min={0}
              max={values.hp}
              value={hitPoints}
              onChange={(left) => change({ hitPoints: left })}
            />
            <Checkbox
              label={t(COMBAT.flees)}
              disabled={hitPoints === 0}
              checked={flees && hitPoints > 0}
              onChange={(on) => change({ flees: on })}
            />
          </div>
        );
      })}
      <small class="muted">{t(COMBAT.atNought)}</small>
      <Button variant="primary" onClick={() => rule({ type: 'singleCombat', fighters })}>
        {t(COMBAT.enter)}
      </Button>
    </div>
  );
}

/** The same, between any two enemies who are commanders or lone figures. */
export function AnyCombat({ position, rule }: Omit<CombatProps, 'heroes'>): JSX.Element {
  const [wanted, setWanted] = useField<readonly (string | undefined)[]>('wanted', []);
  const all = position.units.flatMap(({ status, side, hero, commander }) => {
    const value = commander?.id ?? hero;
    return status === 'active' && value
      ? [{ value, side, label: fighterName(language.value, heroIn(position, value)) }]
      : [];
  });
  const one = all.find(({ value }) => value === wanted[0]) ?? all[0];
  const foes = all.filter(({ side }) => side !== one?.side);
  const other = foes.find(({ value }) => value === wanted[1]) ?? foes[0];
  if (!one || !other) return <p class="muted">{t(COMBAT.nobody)}</p>;
  const heroes = [one.value, other.value];
  return (
    <div class="stack">
      <div class="campaign-ruling">
        <Select
          label={t(COMBAT.hero)}
          options={all}
          value={one.value}
          onChange={(id) => setWanted([id, other.value])}
        />
        <Select
          label={t(COMBAT.foe)}
          options={foes}
          value={other.value}
          onChange={(id) => setWanted([one.value, id])}
        />
      </div>
      <FormPart about={combatOf(position, heroes)}>
        <CombatForm {...{ position, heroes, rule }} />
      </FormPart>
    </div>
  );
}
