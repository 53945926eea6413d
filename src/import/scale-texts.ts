import type { Text } from '../language/language.ts';

export const SCALES = {
  mixed: {
    en: '5e figures ({fifth}) meet 3.5 or Pathfinder figures ({third}). Their scales differ: 5e creatures have more hit points and lower armour classes and attack bonuses, so the battle may not go as either game would have it.',
    es: 'Se mezclan miniaturas de 5e ({fifth}) con miniaturas de 3.5 o Pathfinder ({third}). Sus escalas son distintas: las criaturas de 5e tienen más puntos de golpe, y menos clase de armadura y bonificador de ataque, así que la batalla puede no salir como en ninguno de los dos juegos.',
  },
} satisfies Record<string, Text>;
