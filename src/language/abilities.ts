import type { Ability, GradedTrait } from '../rules/abilities.ts';
import type { Text } from './language.ts';

interface TraitWords {
  readonly title: Text;
  /** A few words, for the creature editor. */
  readonly hint: Text;
  /** Its entry in the rulebook, with the markup of `rulebook/blocks.ts`. */
  readonly rule: Text;
}

export const TRAIT_WORDS: Record<Ability | GradedTrait, TraitWords> = {
  reach: {
    title: { en: 'Reach', es: 'Alcance' },
    hint: { en: 'The second rank fights too.', es: 'La segunda fila también lucha.' },
    rule: {
      en: 'When the unit is formed and attacks through its front, each file that touches attacks with {reachRanks} ranks.',
      es: 'Si la unidad va formada y ataca de frente, cada hilera en contacto ataca con {reachRanks} filas.',
    },
  },
  brace: {
    title: { en: 'Brace', es: 'Recibir la carga' },
    hint: { en: 'Blunts a charge on its front.', es: 'Frena una carga por el frente.' },
    rule: {
      en: 'While the unit is formed and steady, whoever charges its front gains nothing for charging, and nothing from a [lance](lance).',
      es: 'Mientras la unidad esté formada y firme, quien cargue contra su frente no gana nada por cargar ni por su [lanza](lance).',
    },
  },
  lance: {
    title: { en: 'Lance', es: 'Lanza de caballería' },
    hint: { en: 'More damage when charging.', es: 'Más daño al cargar.' },
    rule: {
      en: 'Its hits do ×{lanceMultiplier} damage in a charge.',
      es: 'Sus impactos hacen daño ×{lanceMultiplier} en una carga.',
    },
  },
  reload: {
    title: { en: 'Reload', es: 'Recarga' },
    hint: { en: 'Cannot move and shoot.', es: 'No puede mover y disparar.' },
    rule: {
      en: 'It shoots only if it took no step in that activation.',
      es: 'Solo dispara si no ha dado ningún paso en esa activación.',
    },
  },
  flight: {
    title: { en: 'Flight', es: 'Vuelo' },
    hint: { en: 'Passes over terrain and units.', es: 'Pasa sobre terreno y unidades.' },
    rule: {
      en: 'It is never formed. It passes over terrain and units, though it must land on a clear space. A commander who cannot fly keeps it on the ground.',
      es: 'Nunca va formada. Pasa por encima del terreno y de las unidades, aunque debe posarse en un espacio libre. Un comandante que no vuele la retiene en tierra.',
    },
  },
  fearless: {
    title: { en: 'Fearless', es: 'Sin miedo' },
    hint: { en: 'Never tests morale.', es: 'Nunca tira moral.' },
    rule: {
      en: 'It makes no morale saves. If a scenario or a game master leaves it disordered or routed, it regroups as though it had passed.',
      es: 'No hace salvaciones de moral. Si un escenario o un director de juego la deja desorganizada o en desbandada, se reorganiza como si la hubiera superado.',
    },
  },
  fear: {
    title: { en: 'Fear', es: 'Miedo' },
    hint: { en: 'Its charge forces a save.', es: 'Su carga obliga a tirar moral.' },
    rule: {
      en: 'The target of its charge must save even if it loses nobody.',
      es: 'El objetivo de su carga debe salvar aunque no sufra bajas.',
    },
  },
  independent: {
    title: { en: 'Independent', es: 'Independiente' },
    hint: { en: 'Always in command.', es: 'Siempre cuenta como bajo mando.' },
    rule: {
      en: 'It needs no commander to be in [command](command), but that adds nothing to its saves.',
      es: 'No necesita comandante para tener [mando](command), pero eso no suma nada a sus salvaciones.',
    },
  },
  damageReduction: {
    title: { en: 'Damage reduction', es: 'Reducción de daño' },
    hint: { en: 'Taken off every hit.', es: 'Se resta de cada impacto.' },
    rule: {
      en: 'Subtract this number from every hit on it, which may leave none. It is no help against powers.',
      es: 'Resta este número a cada impacto que reciba, que puede quedar en nada. No sirve contra los poderes.',
    },
  },
  regeneration: {
    title: { en: 'Regeneration', es: 'Regeneración' },
    hint: { en: 'Wounds healed each round.', es: 'Heridas que cura cada asalto.' },
    rule: {
      en: 'It sheds this many wounds as each round begins.',
      es: 'Se cura este número de heridas al empezar cada asalto.',
    },
  },
};
