const TAG = /\{@(\w{1,30}) ?([^{}]{0,300})\}/g;
const MOST_NESTED = 3;

function attackKinds(letters: string): string {
  return [letters.includes('m') && 'Melee', letters.includes('r') && 'Ranged'].filter(Boolean).join(' or ');
}

/** The tags that stand for words of their own. Any other shows its text. */
const WORDED: Readonly<Record<string, (text: string) => string>> = {
  atk: (kinds) => `${attackKinds(kinds)} ${kinds.includes('s') ? 'Spell' : 'Weapon'} Attack:`,
  atkr: (kinds) => `${attackKinds(kinds)} Attack Roll:`,
  hit: (bonus) => (/^\d/.test(bonus) ? `+${bonus}` : bonus),
  h: () => 'Hit: ',
  dc: (dc) => `DC ${dc}`,
  recharge: (least) => `(Recharge ${least || 6})`,
  actSave: (ability) => `${ability} Saving Throw:`,
  actSaveFail: () => 'Failure:',
  actSaveSuccess: () => 'Success:',
  hitYourSpellAttack: () => 'your spell attack modifier',
};

/** Text with the tags of 5etools, such as `{@hit 4}` and `{@spell fireball|phb}`, as it is shown. */
export function withoutTags5e(text: string): string {
  let shown = text;
  for (let depth = 0; depth < MOST_NESTED && shown.includes('{@'); depth++)
    shown = shown.replace(TAG, (_, tag: string, inside: string) => {
      const [first = '', , label] = inside.split('|');
      const worded = Object.hasOwn(WORDED, tag) ? WORDED[tag] : undefined;
      return worded ? worded(first) : tag === 'damage' || tag === 'dice' ? first : label || first;
    });
  return shown;
}
