import type { Text } from '../../../language/language.ts';

/** Why an order is not given as it is written. `quote` is the order's own words. */
export const ORDERS = {
  unread: {
    en: '“{quote}” is not understood as an order, and changes nothing. Troops can wait in reserve, hold, advance, attack, guard, skirmish or withdraw.',
    es: '«{quote}» no se entiende como orden, y no cambia nada. Las tropas pueden esperar en reserva, mantener la posición, avanzar, atacar, proteger, hostigar o replegarse.',
  },
  story: {
    en: '“{quote}” is taken as story, and changes nothing. To make it an order, put “Plan:” before it.',
    es: '«{quote}» se toma como relato, y no cambia nada. Para que sea una orden, ponle delante «Plan:».',
  },
  partly: {
    en: '“{quote}”: “{words}” is not understood, so the order is read without it.',
    es: '«{quote}»: «{words}» no se entiende, así que la orden se lee sin eso.',
  },
  nobody: {
    en: '“{quote}”: no entry of the list is “{words}”, so they get no order.',
    es: '«{quote}»: ninguna entrada de la lista es «{words}», así que no reciben la orden.',
  },
  some: {
    en: '“{quote}”: an order is for a whole entry, so “{words}” get none. List them as an entry of their own, with the order in brackets.',
    es: '«{quote}»: una orden es para una entrada entera, así que «{words}» no la reciben. Ponlos como entrada aparte, con la orden entre paréntesis.',
  },
  forWhom: {
    en: '“{quote}” does not say which troops it is for, so it changes nothing.',
    es: '«{quote}» no dice para qué tropas es, así que no cambia nada.',
  },
  whichSide: {
    en: '“{quote}” could be for more than one side, so it changes nothing. Name the side, as in “the defenders’ archers”, or put the order in brackets after its entry.',
    es: '«{quote}» podría ser para más de un bando, así que no cambia nada. Nombra el bando, como en «los arqueros de los defensores», o pon la orden entre paréntesis tras su entrada.',
  },
  assumedSide: {
    en: '“{words}” does not say which side, so it is taken as an order for {side}.',
    es: '«{words}» no dice el bando, así que se toma como una orden para {side}.',
  },
  assumedAll: {
    en: '“{words}” names no troops, so it is taken as an order for all of {side}.',
    es: '«{words}» no nombra tropas, así que se toma como una orden para todo el bando de {side}.',
  },
  nobodyLeft: {
    en: '“{quote}” changes nothing: all those troops have orders of their own.',
    es: '«{quote}» no cambia nada: todas esas tropas tienen ya su propia orden.',
  },
  noRound: {
    en: '“{quote}”: a reserve needs a round to wait for, so they are not held back. Add “until round 3”, or tell them to hold.',
    es: '«{quote}»: una reserva necesita un asalto al que esperar, así que no se quedan atrás. Añade «hasta el asalto 3», o diles que mantengan la posición.',
  },
  notWhen: {
    en: '“{quote}” changes nothing: no round is given for it to begin.',
    es: '«{quote}» no cambia nada: no se dice en qué asalto empieza.',
  },
  lateWait: {
    en: '“{quote}”: troops can only wait from the start of the battle, so they do.',
    es: '«{quote}»: las tropas solo pueden esperar desde el principio de la batalla, y eso hacen.',
  },
  holdsTillThen: {
    en: '“{quote}”: until that round they hold their place.',
    es: '«{quote}»: hasta ese asalto mantienen la posición.',
  },
  endless: {
    en: '“{quote}”: only waiting or holding can end on a round, so this order goes on after it.',
    es: '«{quote}»: solo esperar o mantener la posición puede acabar en un asalto, así que esta orden sigue después.',
  },
  noSequel: {
    en: '“{quote}” changes nothing: only waiting or holding until a round can be followed by another order, so they keep to the one before.',
    es: '«{quote}» no cambia nada: solo a esperar o mantener la posición hasta un asalto puede seguirle otra orden, así que siguen con la anterior.',
  },
  twice: {
    en: '“{quote}” changes nothing for troops that already have an order.',
    es: '«{quote}» no cambia nada para las tropas que ya tienen una orden.',
  },
  conditional: {
    en: '“{quote}” changes nothing: an order can wait for a round, but not for “{words}”.',
    es: '«{quote}» no cambia nada: una orden puede depender de un asalto, pero no de «{words}».',
  },
  forbidden: {
    en: '“{quote}” changes nothing: an order says what to do, and cannot forbid. To keep troops still, tell them to hold.',
    es: '«{quote}» no cambia nada: una orden dice qué hacer, y no puede prohibir. Para que no se muevan, diles que mantengan la posición.',
  },
  place: {
    en: '“{quote}”: a list cannot send troops to a place (“{words}”), so they obey from where they are drawn up.',
    es: '«{quote}»: una lista no puede enviar tropas a un lugar («{words}»), así que obedecen desde donde están desplegadas.',
  },
  noTarget: {
    en: '“{quote}” names no enemy, so they fight whom they choose.',
    es: '«{quote}» no nombra a ningún enemigo, así que luchan contra quien elijan.',
  },
  noWard: {
    en: '“{quote}” names no troops to guard, so they guard nobody.',
    es: '«{quote}» no nombra tropas a las que proteger, así que no protegen a nadie.',
  },
  noSuchTarget: {
    en: '“{quote}”: no entry of the list is “{words}”, so that part of the order is left out.',
    es: '«{quote}»: ninguna entrada de la lista es «{words}», así que esa parte de la orden se omite.',
  },
  notEnemy: {
    en: '“{quote}”: “{words}” is on their own side, and is not attacked.',
    es: '«{quote}»: «{words}» es de su propio bando, y no se le ataca.',
  },
  notFriend: {
    en: '“{quote}”: “{words}” is an enemy, and is not guarded.',
    es: '«{quote}»: «{words}» es del enemigo, y no se le protege.',
  },
  noUnit: {
    en: '“{quote}”: those that its order names are no other unit in the battle, so the order is left out.',
    es: '«{quote}»: aquellos a los que nombra su orden no son otra unidad de la batalla, así que la orden se omite.',
  },
  manyUnits: {
    en: '“{quote}”: the troops to {kind, select, attack {attack} other {guard}} are {units} units, so each unit with this order takes one of them, the nearest first{kind, select, attack {, and is free once that is gone} other {}}.',
    es: '«{quote}»: las tropas a las que hay que {kind, select, attack {atacar} other {proteger}} forman {units} unidades, así que cada unidad con esta orden se ocupa de una, empezando por la más cercana{kind, select, attack {, y queda libre cuando esa desaparece} other {}}.',
  },
  nothingToShoot: {
    en: '“{quote}” has nothing to shoot, and so cannot skirmish.',
    es: '«{quote}» no tiene con qué disparar, así que no puede hostigar.',
  },
  withTroops: {
    en: '“{quote}” goes with the troops that it leads, so its own order is left out.',
    es: '«{quote}» va con las tropas que dirige, así que su propia orden se omite.',
  },
} satisfies Record<string, Text>;
