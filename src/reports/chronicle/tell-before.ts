import { findUnit, type Position, playerOf } from '../../rules/position.ts';
import type { DoneDeed } from '../../rules/scenario.ts';
import { type Cast, isMachine, sharesOf } from './cast.ts';
import { BEFOREHAND, SKIES } from './happening-texts.ts';

export function tellSky(cast: Cast, { scenario: { light, weather } }: Position): string[] {
  return [light, weather].flatMap((sky) =>
    sky && sky !== 'day' && sky !== 'clear' ? [cast.voice.sentence(SKIES[sky])] : [],
  );
}

function tellDeed(cast: Cast, start: Position, { type, player, targets, slain }: DoneDeed): string {
  const { voice } = cast;
  if (type === 'gate') return voice.sentence(BEFOREHAND.gate);
  if (!start.players.some(({ id }) => id === player)) return '';
  const { side } = playerOf(start, player as string);
  if (type === 'forewarned') return voice.sentence(BEFOREHAND.forewarned, { side: cast.side(side) });
  if (slain) {
    const hero = { id: '', player: '', side, kind: slain.kind, creature: slain.creature, label: slain, hero: true };
    return voice.sentence(isMachine(hero) ? BEFOREHAND.wrecked : BEFOREHAND.slain, {
      a: cast.party(hero),
      side: cast.side(side),
    });
  }
  const units = targets.flatMap((id) => findUnit(start, id) ?? []);
  const a = cast.figures(sharesOf(units), { introduced: true });
  return units.length > 0 ? voice.sentence(BEFOREHAND[type], { a, side: cast.side(side) }) : '';
}

/** What the party had done before the battle. */
export function tellDeeds(cast: Cast, start: Position): string[] {
  return (start.scenario.deeds ?? []).map((deed) => tellDeed(cast, start, deed));
}
