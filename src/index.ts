// The library. Everything here is a promise: docs/library-surface.md lists it, and a test keeps that list true.

export type { Bot } from './bots/bot.ts';
export { BOTS } from './bots/index.ts';
export type { Review } from './bots/review.ts';
export { type Campaign, newCampaign } from './campaign/campaign.ts';
export type { Deed } from './campaign/deeds.ts';
export { addSide, enlist, recruit } from './campaign/enlist.ts';
export { settleFate } from './campaign/fate.ts';
export { writeCampaign } from './campaign/format.ts';
export { armyOf, inCampaign } from './campaign/next-battle.ts';
export { overrule } from './campaign/overrule.ts';
export { rest } from './campaign/rest.ts';
export { rosterOf } from './campaign/roster.ts';
export { undoBattle } from './campaign/undo.ts';
export type { Army } from './formats/army.ts';
export { InputError, type Problem } from './formats/problem.ts';
export { writeRecord } from './formats/record.ts';
export { type PositionSummary, summaryOf } from './formats/summary.ts';
export type { Language } from './language/language.ts';
export { Battle } from './library/battle.ts';
export {
  type BotOptions,
  botWith,
  playMatch,
  playOut,
  reviewOf,
  type SimulationOptions,
  simulate,
} from './library/bots.ts';
export { advance, beginCampaign, readCampaign, warChronicle, withDeeds } from './library/campaign.ts';
export {
  findCreatures,
  importCreatures,
  loadArmy,
  loadScenario,
  readRecord,
  seatArmy,
  verifyRecord,
} from './library/documents.ts';
export { moveToward, type Option, oddsOf, optionsOf, refusalOf } from './library/questions.ts';
export { chronicle, logLines, refusalText } from './library/words.ts';
export type { Creature } from './rules/creature.ts';
export type { BattleEvent } from './rules/events.ts';
export type { Intent } from './rules/intent.ts';
export type { Action, Order, Ruling, Step } from './rules/orders.ts';
export type { Position, Unit } from './rules/position.ts';
export type { BattleRecord } from './rules/record.ts';
export type { Outcome } from './rules/referee.ts';
export { isRefusal, type Refusal } from './rules/refusal.ts';
export type { Scenario } from './rules/scenario.ts';
export type { Fortification, Work } from './rules/siege/fortification.ts';
export { changesBetween } from './simulation/compare.ts';
export type { Match, MatchOptions } from './simulation/match.ts';
export type { Summary as SimulationSummary } from './simulation/summary.ts';
export type { Odds } from './tactics/odds.ts';
export { fallbackOrder } from './tactics/options.ts';
