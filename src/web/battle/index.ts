export { BattleScreen, type BattleScreenProps, type Coach } from './battle-screen.tsx';
export type { Panel, TableHandle } from './side.tsx';
