import type { Phrase } from './phrase.ts';

/** The fall of the hero `b`. Only `slain`, `shotDead` and `alsoSlain` say that it was death. */
export const FALLS = {
  slain: {
    en: ['{a} closed on {b} and struck the killing blow', '{b} met death at the hands of {a}', '{a} slew {b}'],
    es: [
      '{a} [a:acorraló|acorralaron] a {b} y le [a:asestó|asestaron] el golpe mortal',
      '{a} [a:dio|dieron] muerte a {b}',
      '{a} [a:mató|mataron] a {b}',
    ],
  },
  downed: {
    en: ['{b} went down under the onset of {a}', '{a} beat {b} to the ground, senseless', '{a} struck down {b}'],
    es: [
      '{b} se desplomó ante el empuje de {a}',
      '{a} [a:dejó|dejaron] a {b} en tierra, sin sentido',
      '{a} [a:derribó|derribaron] a {b}',
    ],
  },
  /** It had been hurt in several earlier rounds. */
  atLast: {
    en: ['{b}, worn down by wound after wound, fell at last to {a}'],
    es: ['{b}, tras una herida y otra, cayó por fin ante {a}'],
  },
  /** It was unhurt before. */
  atOnce: {
    en: ['{b}, until then unhurt, fell to a single onset of {a}'],
    es: ['{b}, que no tenía ni una herida, cayó a la primera acometida de {a}'],
  },
  shotDead: {
    en: ['{a} struck {b} dead from afar', '{a} shot {b} dead'],
    es: ['{a} [a:acertó|acertaron] a {b} con un tiro mortal', '{a} [a:mató|mataron] a {b} de lejos'],
  },
  shotDown: { en: ['{a} shot down {b}'], es: ['{a} [a:derribó|derribaron] a {b} de lejos'] },
  duel: {
    en: ['{a} and {b} met face to face in the front rank, and it was {b} who fell', '{a} faced {b}, and {b} fell'],
    es: ['{a} buscó a {b} en la primera fila y venció cara a cara', '{a} retó a {b}, y {b} cayó'],
  },
  wentDown: { en: ['{b} went down', '{b} fell senseless'], es: ['{b} cayó sin sentido', '{b} se desplomó'] },
  alsoSlain: {
    en: ['among the dead was {b}', '{b} died too'],
    es: ['entre los muertos estaba {b}', 'también murió {b}'],
  },
  alsoDowned: {
    en: ['in the same moment {b} went down', '{b} fell too'],
    es: ['en el mismo lance se desplomó {b}', 'también cayó {b}'],
  },
} satisfies Record<string, Phrase>;

/** What became of `b`, just after the blow. `g` is for the gender of its figures. */
export const OUTCOMES = {
  routed: {
    en: [
      'the rest broke and ran',
      'that was too much for the others, who turned and fled',
      'the survivors scattered in flight',
      'those who were left did not stay for more',
      'the others looked once at the dead, and bolted',
      'at that, all order was lost and they ran',
      'the rest fled',
      'the rest ran',
    ],
    es: [
      'el resto se dio a la fuga',
      'fue demasiado para [g:los|las|los|las] demás, que volvieron la espalda',
      '[g:los|las|los|las] supervivientes huyeron en desbandada',
      '[g:los|las|los|las] que quedaban no esperaron a más',
      '[g:los|las|los|las] demás echaron a correr sin mirar atrás',
      'con eso cundió la desbandada',
      'el resto escapó como pudo',
      'el resto huyó',
    ],
  },
  scared: {
    en: ['{b} lost heart and fled', '{b} had had enough, and turned tail', '{b} took flight', '{b} ran'],
    es: [
      '{b} [b:perdió|perdieron] el valor y [b:huyó|huyeron]',
      '{b} [b:puso|pusieron] pies en polvorosa',
      '{b} [b:huyó|huyeron]',
    ],
  },
  destroyed: {
    en: ['none was left standing', 'that was the last of that company', 'there were no survivors', 'none escaped'],
    es: ['no quedó nadie en pie', 'así acabó aquella compañía', 'de aquella tropa no se salvó nadie', 'nadie escapó'],
  },
  /** The unit was whole before. */
  consumed: {
    en: ['a whole company was gone in a moment'],
    es: ['en un instante desapareció una compañía entera'],
  },
  trapped: {
    en: [
      'there was nowhere to run, and no quarter was given',
      'hemmed in, the others died where they stood',
      'none escaped',
    ],
    es: ['no había por dónde huir, y no hubo cuartel', 'sin salida, el resto murió donde estaba', 'nadie escapó'],
  },
  alone: {
    en: ['{hero} was left alone among the dead', 'only {hero} still stood'],
    es: ['{hero} quedó sin más compañía que los muertos', 'solo quedó {hero}'],
  },
  held: {
    en: ['yet the rest closed up and held', 'the others stood their ground', 'still the line did not give way'],
    es: [
      'aun así, el resto cerró filas y aguantó',
      '[g:los|las|los|las] demás no cedieron un palmo',
      'con todo, la línea no se rompió',
    ],
  },
  /** Others ran, though the target did not. */
  shaken: {
    en: ['the sight was too much for {b}, who fled', '{b} saw it happen, and ran', 'nearby, {b} ran'],
    es: [
      'aquello bastó para poner en fuga a {b}',
      'ante aquel espectáculo, [b:huyó|huyeron] {b}',
      'cerca, [b:huyó|huyeron] {b}',
    ],
  },
  panic: {
    en: ['the panic spread to {b}', '{b} caught the fear and ran', 'at the sight of it {b} fled', '{b} fled too'],
    es: ['el pánico se contagió a {b}', 'el miedo arrastró consigo a {b}', 'al verlo, [b:huyó|huyeron] {b}'],
  },
} satisfies Record<string, Phrase>;
