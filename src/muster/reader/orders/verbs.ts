import { Phrases, phrases, waysOf } from '../words.ts';
import type { Deed } from './order.ts';

// The words of orders, in both languages at once.

export interface Verb {
  readonly deed: Deed;
  readonly isFirm: boolean;
  readonly needsRound?: boolean;
}

const AR = '(a,an,e,en,ar,ando,ad,ará,arán,amos)';
const ER = '(e,en,er,iendo,ed,erá,erán)';
const STAY = '(stay,stays,staying,remain,remains,remaining,wait,waits,waiting,hold,holds,holding,held,kept,sit,sits)';
const KEEP = '(hold,holds,holding,stand,stands,standing,keep,keeps,keeping,maintain,maintains)';
const MANTENER = '(mantiene,mantienen,mantén,mantenga,mantengan,mantened,mantener,manteniendo,mantendrá,mantendrán)';
const QUEDAR =
  '(queda,quedan,quede,queden,quedará,quedarán,quedarse,quedaos,permanece,permanecen,permanezca,permanezcan,permanecer,permanecerán,mantenerse,manteneos)';
const GO = '(fall,falls,falling,pull,pulls,pulling,draw,draws,drawing,move,moves)';

const FIRM: Readonly<Record<Deed, string>> = {
  reserve: `${STAY} (back,in reserve,in the rear,at the back)|(hang,hangs,hanging,keep,keeps,stand,stands) back|(in,as,as a,as the,are the,form the,form a) reserve
    (en,de,como) reserva|en la reserva|(son,forman) la reserva|(esper,aguard)${AR} (en reserva,atrás,detrás)|${QUEDAR} (en reserva,de reserva,en retaguardia,en la retaguardia)|(${MANTENER.slice(1, -1)},deja,dejad) (en reserva,atrás)`,
  hold: `${KEEP} (,their ,its ,his ,her ,the ,your ,our )(ground,position,positions)|${KEEP} (fast,firm,still,steady,in place,here,the line,where they are)|${STAY} (put,in place,in position,where they are,where it is,where he is,where she is,still)|(don't,doesn't,won't,do not,does not,will not,must not,should not,never) (move,budge)|dig(,s) in|(form,forms) (a ,)(shield wall,shieldwall)|(do,does) nothing
    (${MANTENER.slice(1, -1)},aguanta,aguantan,aguante,aguanten,aguantad,aguantar,aguantando,defiende,defienden,defiendan,conservan,guardan) (,la ,su ,sus ,las ,el )(posición,posiciones,terreno,línea,puesto,puestos)|(aguantan,aguanta,resisten,resiste) (firme,firmes,en su sitio,a pie firme)|${MANTENER} (firme,firmes)|${QUEDAR} (quieto,quieta,quietos,quietas,firmes,en su sitio,en sus puestos,en su puesto,en posición,donde están,donde está)|no se (mueve,mueven,mueva,muevan,moverá,moverán)|(no,sin) moverse|no ceden terreno|forma(,n) un muro de escudos|quiet(o,a,os,as)|no hace(,n) nada`,
  advance: `(advance,advances,advancing,march,marches) in (,a )line|(avanza,avanzan,avance,avancen,avanzar,avanzad,avanzando) en línea`,
  skirmish: `skirmish(,es,ing)|harass(,es,ing)|harr(y,ies)|kit(e,es,ing)|(keep,keeps,keeping) (,their ,its ,his ,her ,your ,at a )distance|(shoot,shoots,fire,fires) and (fall back,falls back,retreat,retreats,run,runs,scoot)|(act,acts) as skirmishers|(stay,stays,keep,keeps) (out of reach,out of melee,at range)
    hostig(a,an,ar,ando,ad,ará,arán,ue,uen)|escaramu(cean,cea,cear,zan,zar,ceen)|(en,hacen) escaramuza(,s)|acos(a,an,en,ar)|(${MANTENER.slice(1, -1)},guardan,guarda) (la distancia,las distancias,a distancia)|disparan y (retroceden,se retiran,se repliegan,huyen)`,
  withdraw: `withdraw(,s,ing,n)|retreat(,s,ing)|retir(es,ing)|${GO} back|(pull,pulls) out|disengage(,s)|(break,breaks) off|(leave,leaves,quit,quits) the (field,battle)
    retir${AR}|retirarse|retiraos|retirándose|repl(iega,iegan,iegue,ieguen,egar,egarse,egaos,egará,egarán,egándose)|retroced${ER}|retroceda(,n)|(bate,baten) en retirada|abandona(,n) (el campo,la batalla)`,
  attack: `(focus,focuses,concentrate,concentrates) (,fire ,their fire )on|target(,s,ing)|(go,goes,going,make,makes,head,heads) (,straight )for|(shoot,shoots,fire,fires) (at,on)
    (centra,centran,concentra,concentran,centren,concentren) (,el fuego ,el tiro )(en,sobre)|(va,van) direct(o,a,os,as) (a por,contra)|dispar${AR} (a,al,contra,sobre)`,
  guard: `(stay,stays,stick,sticks,keep,keeps) (with,by,close to,next to,beside,near)|bodyguard for|${QUEDAR} (junto a,junto al,cerca de,cerca del,con)`,
};

const LOOSE: Partial<Record<Deed, string>> = {
  reserve: `wait(,s,ing)|reserve|(esper,aguard)${AR}|reserv(a,an,ad,ar)|${QUEDAR} atrás`,
  hold: 'hold(,s,ing)|aguant(a,an,e,en,ar,ad,ará,arán,ando)|resist(e,en,an,ir,id,irán)',
  skirmish: 'hit and run',
  withdraw: 'flee(,s)|(run,runs) (away,off)|huy(e,en,a,an)|huir(,á,án)',
  advance: `advanc(e,es,ing)|(move,moves,march,marches,push,pushes,press,presses,go,goes) (forward,forwards,ahead)|(move,moves) up
    avan(za,zan,zar,zando,zad,zará,zarán,zamos,ce,cen)`,
  attack: `attack(,s,ing)|charg(e,es,ing)(, at, into)|engag(e,es)|counter(attack,attacks,charge,charges)|counter (attack,attacks,charge,charges)|(hit,strike,assault,shoot,pepper,flank,outflank,chase,pursue)(,s)|rush(,es)|(go,goes) after|(take,takes) on|(deal,deals) with|(advance,advances) (on,against)|(hunt,hunts)(, down)|(open,opens) fire(, on, at)
    (,contra)ata(ca,can,car,cando,cad,cará,carán,camos,que,quen)|(carga,cargan,cargar,cargando,cargad,cargará,cargarán,cargue,carguen)(, contra, sobre)|(va,van,vaya,vayan,ir,id,irán) a por|embiste(,n)|flanquea(,n)|persigue(,n)|dispara(,n)|abre(,n) fuego(, contra, sobre)|(avanza,avanzan,lanza,lanzan,arremete,arremeten) (contra,sobre)|(encarga,encargan,ocupa,ocupan) (de,del)`,
  guard: `(guard,protect,escort,cover,screen,shield,defend)(,s,ing)|(support,follow)(,s)|(look,looks) after|(cover,covers) the (retreat,withdrawal) of|(watch,watches) over
    proteg${ER}|proteja(,n)|(escolt,custodi)${AR}|cubr(e,en,a,an,ir,iendo,id)|def(iende,ienden,ienda,iendan,ender,ended,endiendo)|guard(a,an,en)|(cuida,cuidan)(, de)|apoya(,n)|(sigue,siguen) (a,al)|cubre(,n) la retirada (de,del)`,
};

/** With a round these keep troops in reserve. Without one, they keep them out of the battle. */
const ABSTAINING = `(stay,stays,keep,keeps,sit,sits) out(, of it, of the fight, of the battle, of combat)|(don't,do not,doesn't,does not) (commit,fight)|(is,are) not committed
  no (entra,entran) en (combate,acción,batalla)|no (interviene,intervienen,combate,combaten,lucha,luchan)|${QUEDAR} al margen`;

function verbsOf(table: Partial<Record<Deed, string>>, isFirm: boolean): [string, Verb][] {
  return (Object.keys(table) as Deed[]).flatMap((deed) =>
    waysOf(table[deed] ?? '').map((way): [string, Verb] => [way, { deed, isFirm }]),
  );
}

export const VERBS = new Phrases([
  ...verbsOf(FIRM, true),
  ...verbsOf(LOOSE, false),
  ...waysOf(ABSTAINING).map((way): [string, Verb] => [way, { deed: 'reserve', isFirm: true, needsRound: true }]),
]);

/** Verbs in two parts, with the troops between: "keep the knights back". */
export const PARTED: readonly (readonly [opening: RegExp, close: RegExp, deed: Deed])[] = [
  [
    /^(keep|hold|leave|save|manten(er|ed|go|emos)?|mantiene|deja[rd]?|dejo|guarda[rd]?)$/,
    /^(back|atras|detras)$/,
    'reserve',
  ],
  [/^(keep|hold|leave|manten(er|ed|go|emos)?|deja[rd]?|dejo)$/, /^(still|put|quiet[oa]s?|firmes)$/, 'hold'],
  [/^(pull|bring|move|draw|call)$/, /^(back|out)$/, 'withdraw'],
  [/^(send|move|push|bring)$/, /^(forwards?|up)$/, 'advance'],
  [/^(send|throw|launch|manda[rd]?|envia[rd]?|lanza[rd]?)$/, /^(against|after|at|into|contra|por)$/, 'attack'],
];

/** "The archers too" gives them the order before. */
export const DITTO = phrases({
  same: 'too|as well|likewise|(do,does) the same|tambien|igual|(,hace ,hacen )lo mismo',
});

/** "Keep Mira alive". */
export const SAFE = /^(safe|alive)$/;

/** With troops and a round, and no other verb: "save the knights for round 4". */
export const SAVING = /^(save|keep|reserve|guarda[rd]?|reserva[rd]?)$/;

/** What opens a command, before its troops: "have the archers skirmish". */
export const BIDDING =
  /^(keep|keeps|hold|leave|put|have|let|make|tell|order|send|use|get|want|need|manten(er|ed|go|emos)?|deja[rd]?|dejo|guarda[rd]?|pon(er|go)?|ha(z|ced|cer)|ordena[rd]?|di|manda[rd]?|envia[rd]?|usa[rd]?|quiero)$/;

/** These add nothing to an order, although a link is among their words. */
const EMPHASES =
  '(until,till,to) the (end,last,death)|at all costs|no matter what|as soon as (possible,they can)|hasta el final|a toda costa|pase lo que pase|en cuanto (pueda,puedan)|cuanto antes';

export const LINKS = phrases({
  /** What ends a clause. */
  comma: ',|while|whilst|meanwhile|but|mientras(, que, tanto)|pero',
  and: 'and|&|as well as|y|e',
  next: 'then|after that|afterwards|after which|and only then|->|→|luego|entonces|después|tras lo cual|a continuación',
  dash: ':|-|--|–|—|=',
  condition: `if|when(,ever)|once|unless|as soon as|until|till|after|before|(as,so) long as|in case
    si|cuando|en cuanto|hasta(, que)|(a menos,a no ser,una vez,después de,antes de,siempre) que|mientras no|tras`,
  /** These hold one of the words above, and are none. */
  word: `(everyone,everybody,everyone else,all,anyone,anybody,anything,everything) but|deja(,n) de|${EMPHASES}`,
});

/** Words in an order that add nothing to it. */
export const IDLE = new Set(
  waysOf(`do|does|will|shall|should|would|must|is|are|be|to|just|simply|only|also|both|first|initially|now|please|always|there|who|which|that|i|we|i'd|like|i'll|we'll|ordered|told|going|have|has|start|starts|begin|begins|stay|stays|straight|immediately|instead
    se|que|debe(,n,ra,ran)|tiene(,n)|va(,n)|esta(,n)|solo|tambien|primero|siempre|ahi|alli|ya|queda(,n)|empieza(,n)|directamente|tanto
    ${EMPHASES}`),
);

export const NOT =
  /^(not|\w+n't|dont|doesnt|wont|cant|cannot|never|neither|nor|(stop|avoid|refuse|prevent)s?|no|nunca|jamas|ni|tampoco|forbidden|evit(a|an|ar|e|en)|prohibido|dejan? de)$/;
export const NOBODY = /^(nobody|nadie)$/;
/** "Neither the archers nor…": the verb is denied of both. */
export const NEITHER = /^(neither|nor|ni)$/;
/** What may stand between troops and their verb. Other words may undo it: "used to", "pretend to". */
export const MANNER =
  /^((?!rare|hard|scarce|former|previous|rara|anterior)\w+(ly|mente)|all|each|try|tries|intentan?|tod[oa]s|(on|in|at|of|from|with|en|del?|con) .+)$/;
export const ARTICLE = /^(the|an?|their|its|his|her|my|our|your|el|la|los|las|al|una?|sus?|mis?|nuestr[oa]s?)$/;
export const THEY = /^(they|them|he|she|it|they'll|ellos|ellas)$/;
/** A part of an entry, with no number of its own. */
export const SOME =
  /^(a )?(half|some|part|a few|(one|a) unit|la mitad|(una )?parte|algun[oa]s|una unidad) (of |del? )?(the|them|my|our|l[oa]s?|ell[oa]s|mis)\b|^(the other half|la otra mitad)$/;
