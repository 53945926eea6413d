import { isCapital, outsideBrackets } from './text.ts';

const LONGEST_LIST = 600;
/** The labels and headings that may follow a list on its own line, once a paste has lost its line ends. */
const NEXT_LABEL =
  /\s(?:Senses|Languages|Challenge|CR|Condition|Damage [IRV]|Skills|Gear|Speed|Spd|SR|DR|Fort|Saves|Saving|Melee|Ranged|Defensive|Special|Abilities|Str|STR|Feats|Space|(?:Bonus |Legendary )?Actions|Reactions|Traits|Offense|OFFENSE|Statistics|STATISTICS|TACTICS|ACTIONS|Sentidos|Idiomas|Desafío|VD|Habilidades|Velocidad|Salvaciones|Acciones|Características|RD|RC)\b/;
const GOES_ON = /(?:[,;:-]|\b(?:and|or|from|of|to|y|o|de|a))$/;

/** The list that begins at an index: up to a full stop, the next label, or a line that starts afresh. */
export function listAt(text: string, start: number, end: number): string {
  const own = text.slice(start, Math.min(end, start + LONGEST_LIST));
  const outer = outsideBrackets(own);
  const stops = [outer.search(NEXT_LABEL), outer.search(/\.(?:\s|$)/), own.length];
  const stop = Math.min(...stops.filter((index) => index >= 0));
  for (let at = outer.indexOf('\n', 1); at >= 0 && at < stop; at = outer.indexOf('\n', at + 1)) {
    const next = own.slice(at + 1, at + 30);
    const isFresh = isCapital(next.charAt(0)) || /^[a-z ]{2,20}:/.test(next);
    if (isFresh && !GOES_ON.test(own.slice(Math.max(0, at - 6), at))) return own.slice(0, at);
  }
  return own.slice(0, stop);
}
