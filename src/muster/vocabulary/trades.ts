import type { Naming } from '../reader/figure.ts';
import { waysOf } from '../reader/words.ts';

/** They end as trades do, and are not people. */
const NOT_PEOPLE = new Set(
  waysOf(
    '(behold,flay,crawl,stalk,horr,terr,devour,lurk,eat,gaz,watch,creep,shambl,ripp,rend,reap,slith,burrow,swimm,fly,fli,walk,monst,critt,numb,oth,ladd,tow,lett,bann,quart,corn,bould,cinder,chamb)(ers,ors)|(engendr,sombrer,aguj,agujer,sender,barr,acechad,devorad,contemplad,azot,horr,terr,reptad,volad,carroñer,carroner)(os,eros,ores)|guardians|abominations|reptilians|amphibians|titans|caravans|orangutans|leviathans|parasites|mites|termites|gusanos|pantanos|tiranos|milanos|carneros|corderos',
  ),
);

const SOLDIERS = /(men|iers|eers)$/;
const FOLK =
  /^.{3,}(folk|[^aeiou]ers|[st]ors|ists|ians|[^aeiouc]ans|ites|er[oa]s|istas|dor[ea]s|anos|eses|enos|arios|antes)$/;

/** An unknown word that ends as the words for people do is taken for militia, or for soldiers, under that name. */
export function strangersCalled(key: string): Naming | undefined {
  if (NOT_PEOPLE.has(key) || !(SOLDIERS.test(key) || FOLK.test(key))) return undefined;
  return { figure: { role: SOLDIERS.test(key) ? 'soldier' : 'militia', isNearest: true }, isPlural: true };
}
