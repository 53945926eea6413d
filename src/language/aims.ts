import { roundLimitOf, type Scenario, type Victory } from '../rules/scenario.ts';
import { type Language, say, type Text } from './language.ts';
import { inInches, type Measure, percent, sideName } from './names.ts';
import { weatherText } from './weather.ts';

const AIMS: Record<Victory['kind'], Text> = {
  break: {
    en: 'A side is beaten if losses and routs leave it at {share} of its strength or less when a round ends.',
    es: 'Pierde el bando que, entre bajas y desbandadas, acaba un asalto con el {share} de su fuerza o menos.',
  },
  annihilation: {
    en: 'The last side on the table wins.',
    es: 'Gana el último bando que quede en la mesa.',
  },
  objectives: {
    en: 'When a round ends, each marker scores for the only side within {range} of it; the first to {target} wins.',
    es: 'Al acabar un asalto, cada marcador puntúa para el único bando a {range} o menos; gana quien llegue antes a {target}.',
  },
  slay: {
    en: 'A side is beaten when its general falls or flees.',
    es: 'Un bando pierde si su general cae o huye.',
  },
  hold: {
    en: 'The defending side ({defender}) must keep more than {share} of its strength until round {rounds} ends.',
    es: 'El bando defensor ({defender}) debe conservar más del {share} de su fuerza hasta que acabe el asalto {rounds}.',
  },
  take: {
    en: 'The attackers must break the defenders ({defender}), or be the only side within {range} of the marker for {target, plural, one {# round} other {# rounds running}}.',
    es: 'Los atacantes deben quebrar a los defensores ({defender}) o ser el único bando a {range} o menos del marcador durante {target, plural, one {# asalto} other {# asaltos seguidos}}.',
  },
};

const AT_MOST = {
  en: 'At most {rounds, plural, one {# round} other {# rounds}}.',
  es: 'Como mucho, {rounds, plural, one {# asalto} other {# asaltos}}.',
};

/** What a scenario's victory condition asks, and in what weather. */
export function aimText(language: Language, scenario: Scenario, measure: Measure = inInches(language)): string {
  const { victory, rules } = scenario;
  const rounds = roundLimitOf(scenario);
  const aim = say(language, AIMS[victory.kind], {
    rounds,
    share: percent(language, rules.breakShare),
    range: measure(rules.objectiveRange, 1),
    target: victory.kind === 'objectives' ? victory.target : victory.kind === 'take' ? victory.holdFor : 0,
    defender: 'defender' in victory ? sideName(language, { scenario }, victory.defender) : '',
  });
  const limit = rounds !== undefined && victory.kind !== 'hold' && say(language, AT_MOST, { rounds });
  return [aim, limit, weatherText(language, scenario, measure)].filter(Boolean).join(' ');
}
