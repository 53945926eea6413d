import type { BotName } from '../../bots/bot.ts';
import type { Text } from '../../language/language.ts';

export const SIMULATE = {
  title: { en: 'Simulator', es: 'Simulador' },
  lead: {
    en: 'The computer fights a scenario many times, by the full rules, and tells you how it tends to go.',
    es: 'El ordenador libra un escenario muchas veces, con todas las reglas, y te dice cómo suele acabar.',
  },
  scenario: { en: 'Scenario', es: 'Escenario' },
  builtIn: { en: 'Ready scenarios', es: 'Escenarios preparados' },
  mine: { en: 'My scenarios', es: 'Mis escenarios' },
  files: { en: 'Opened files', es: 'Archivos abiertos' },
  compare: { en: 'Compare with', es: 'Comparar con' },
  compareHint: {
    en: 'What is this hero, or that hill, worth? Fight without it and see.',
    es: '¿Cuánto vale este héroe, o esa colina? Lucha sin ellos y lo verás.',
  },
  nothing: { en: 'Nothing', es: 'Nada' },
  lessTerrain: { en: 'Less a terrain piece', es: 'Sin un elemento de terreno' },
  lessOf: { en: 'Less a part of: {player}', es: 'Sin una parte de: {player}' },
  battles: { en: 'Battles', es: 'Batallas' },
  seed: { en: 'Seed', es: 'Semilla' },
  slowBots: {
    en: 'Captains and generals think much longer than sergeants. You can stop at any time and keep the results so far.',
    es: 'Capitanes y generales piensan mucho más que los sargentos. Puedes parar cuando quieras y quedarte con lo que haya.',
  },
  start: { en: 'Simulate', es: 'Simular' },
  stop: { en: 'Stop', es: 'Parar' },
  progress: { en: 'Battles fought', es: 'Batallas libradas' },
  soFar: {
    en: '{battles, number} of {requested, number} battles…',
    es: '{battles, number} de {requested, number} batallas…',
  },
  starting: { en: 'Mustering…', es: 'Formando filas…' },
  noneEnded: { en: 'Stopped before any battle had ended.', es: 'Detenida antes de que acabara ninguna batalla.' },
  failed: { en: 'The simulation could not go on: {detail}', es: 'La simulación no ha podido continuar: {detail}' },
  results: { en: 'Results', es: 'Resultados' },
  difference: { en: 'What the change does', es: 'Qué efecto tiene el cambio' },
  whoWins: { en: 'Who wins', es: 'Quién gana' },
  intervalHint: {
    en: 'The bracket on each bar is the 95% interval: the true share very likely lies within it.',
    es: 'El corchete de cada barra es el intervalo del 95\u00a0%: muy probablemente, la proporción real está dentro.',
  },
  detail: {
    en: '{interval} · {strength} of its strength left',
    es: '{interval} · le queda el {strength} de su fuerza',
  },
  howLong: { en: 'The round in which it ends', es: 'Asalto en el que termina' },
  units: { en: 'How each unit fares', es: 'Cómo le va a cada unidad' },
  watch: { en: 'Watch a battle', es: 'Ver una batalla' },
  seenBy: { en: 'As seen by', es: 'Vista por' },
  tableOf: { en: 'The table of {name}', es: 'La mesa de {name}' },
} satisfies Record<string, Text>;

export const BOT_TITLES: Record<BotName, Text> = {
  random: { en: 'Random', es: 'Al azar' },
  sergeant: { en: 'Sergeant', es: 'Sargento' },
  captain: { en: 'Captain', es: 'Capitán' },
  general: { en: 'General', es: 'General' },
};
