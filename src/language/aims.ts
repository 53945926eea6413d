import type { Scenario, Victory } from '../rules/scenario.ts';
import { type Language, say, type Text } from './language.ts';
import { inInches, type Measure, percent, sideName } from './names.ts';

const AIMS: Record<Victory['kind'], Text> = {
  break: {
    en: 'A side is beaten if losses and routs leave it at {share} of its strength or less when a round ends. At most {rounds} rounds.',
    es: 'Pierde el bando que, entre bajas y desbandadas, acaba un asalto con el {share} de su fuerza o menos. Como mucho, {rounds} asaltos.',
  },
  annihilation: {
    en: 'The last side on the table wins. At most {rounds} rounds.',
    es: 'Gana el último bando que quede en la mesa. Como mucho, {rounds} asaltos.',
  },
  objectives: {
    en: 'When a round ends, each marker scores for the only side within {range} of it; the first to {target} wins. At most {rounds} rounds.',
    es: 'Al acabar un asalto, cada marcador puntúa para el único bando a {range} o menos; gana quien llegue antes a {target}. Como mucho, {rounds} asaltos.',
  },
  slay: {
    en: 'A side is beaten when its general falls or flees. At most {rounds} rounds.',
    es: 'Un bando pierde si su general cae o huye. Como mucho, {rounds} asaltos.',
  },
  hold: {
    en: 'The defending side ({defender}) must keep more than {share} of its strength until round {rounds} ends.',
    es: 'El bando defensor ({defender}) debe conservar más del {share} de su fuerza hasta que acabe el asalto {rounds}.',
  },
};

/** What a scenario's victory condition asks, in a line. */
export function aimText(language: Language, scenario: Scenario, measure: Measure = inInches(language)): string {
  const { victory, rules } = scenario;
  return say(language, AIMS[victory.kind], {
    rounds: victory.rounds,
    share: percent(language, rules.breakShare),
    range: measure(rules.objectiveRange, 1),
    target: victory.kind === 'objectives' ? victory.target : 0,
    defender: victory.kind === 'hold' ? sideName(language, { scenario }, victory.defender) : '',
  });
}
