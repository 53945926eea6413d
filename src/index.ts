export { Battle } from './rules/battle.ts';
