import type { Problem } from '../formats/problem.ts';
import { type Language, listOf, nameOf, say, type Text } from '../language/language.ts';
import type { Creature } from '../rules/creature.ts';
import { type Scale, scaleAmong, scaleOf } from './scale.ts';

const CONVERTED: Text = {
  en: 'Converted to the scale of {game} for a battle: {creatures}.',
  es: 'Se convierten a la escala de {game} para la batalla: {creatures}.',
};

const MOST_NAMED = 6;

/** Says which of these are converted when they meet, if any is. */
export function conversionNote(creatures: readonly Creature[], game: Scale = scaleAmong(creatures)): Problem[] {
  const foreign = creatures.filter((creature) => scaleOf(creature) !== game);
  const sentence = (language: Language): string => {
    const names = [...new Set(foreign.map((creature) => nameOf(language, creature) ?? creature.name))];
    return say(language, CONVERTED, {
      game,
      creatures: names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(', ')} …` : listOf(language, names),
    });
  };
  return foreign.length > 0 ? [{ rule: 'format', message: { en: sentence('en'), es: sentence('es') } }] : [];
}
