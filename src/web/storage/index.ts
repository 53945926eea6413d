export { type BattleSetup, type BattleSummary, listBattles, loadBattle, type SavedBattle } from './battles.ts';
export { type Collection, collection, type Stored } from './collections.ts';
export { newId } from './database.ts';
export { useBattles, useCollection } from './hooks.ts';
export { keep, kept, useKept } from './kept.ts';
export { FormPart, KeptForm, useEmptying, useField } from './kept-form.tsx';
export { OpenItem } from './open-item.ts';
