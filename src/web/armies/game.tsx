import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { SCALES, type Scale } from '../../armies/scale.ts';
import type { Text } from '../../language/language.ts';
import { keep, kept } from '../storage/index.ts';
import { Select, t } from '../ui/index.ts';

const KEY = 'game';

const GAME = {
  label: { en: 'Your game', es: 'Tu juego' },
  hint: {
    en: 'Every creature fights in this game’s scale.',
    es: 'Todas las criaturas luchan en la escala de este juego.',
  },
  own: { en: 'That of my own creatures', es: 'El de mis criaturas' },
  '5e': { en: '5e', es: '5e' },
  '3.5': { en: '3.5 or Pathfinder', es: '3.5 o Pathfinder' },
} satisfies Record<string, Text>;

/** The game that the game master has chosen, once for every battle. Without one, their own creatures choose. */
export const chosenGame = signal<Scale | undefined>(SCALES.find((scale) => scale === kept<string>(KEY, '')));

export function GameChoice({ class: names }: { readonly class?: string }): JSX.Element {
  const choose = (value: Scale | 'own'): void => {
    chosenGame.value = value === 'own' ? undefined : value;
    keep(KEY, chosenGame.value);
  };
  const options = (['own', ...SCALES] as const).map((value) => ({ value, label: t(GAME[value]) }));
  return (
    <Select<Scale | 'own'>
      class={names}
      label={t(GAME.label)}
      hint={t(GAME.hint)}
      options={options}
      value={chosenGame.value ?? 'own'}
      onChange={choose}
    />
  );
}
