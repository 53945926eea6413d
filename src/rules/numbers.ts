import type { RuleName } from './names.ts';

export interface RuleNumber {
  readonly rule: RuleName;
  readonly standard: number;
  readonly least: number;
  readonly most: number;
  readonly whole: boolean;
}

function real(rule: RuleName, standard: number, least: number, most: number): RuleNumber {
  return { rule, standard, least, most, whole: false };
}

function whole(rule: RuleName, standard: number, least: number, most: number): RuleNumber {
  return { rule, standard, least, most, whole: true };
}

function modifier(rule: RuleName, standard: number): RuleNumber {
  return whole(rule, standard, -20, 20);
}

/** Further than any table is long. */
export const UNLIMITED_SIGHT = 1000;

/** Every number of a house or srd rule. A scenario's `rules` overrides them by name. */
export const RULE_NUMBERS = {
  smallTableWidth: real('table', 72, 0, 144),
  smallTableDepth: real('table', 48, 0, 96),
  seatZoneLength: real('deployment-zone', 24, 10, 144),
  seatZoneDepth: real('deployment-zone', 12, 6, 48),
  smallSeatZoneDepth: real('deployment-zone', 6, 6, 48),
  seatZoneGap: real('deployment-zone', 6, 1, 48),
  deployAtOnce: whole('deploy', 3, 1, 200),
  woodsSight: real('terrain', 2, 0, 144),
  oneScale: whole('one-creature', 1, 0, 1),
  smallRank: whole('fits-tray', 6, 5, 8),
  largeRank: whole('fits-tray', 3, 2, 4),
  hugePlace: real('fits-tray', 3, 2.5, 5),
  gargantuanPlace: real('fits-tray', 4, 2.5, 5),
  colossalPlace: real('fits-tray', 5, 2.5, 5),
  loneLevel: whole('lone', 4, 0, 100),
  engagedEdge: real('engaged', 0.05, 0.02, 0.5),
  keepAway: real('keep-away', 1, 0.1, 6),

  formedMove: real('allowance', 1.5, 0, 10),
  unformedMove: real('allowance', 2, 0, 10),
  formedMoveOutOfCommand: real('allowance', 1, 0, 10),
  unformedMoveOutOfCommand: real('allowance', 1.5, 0, 10),
  actionMove: real('allowance', 1, 0, 10),
  advanceCost: real('steps', 1, 0.1, 10),
  wheelCost: real('steps', 1, 0.1, 10),
  sidestepCost: real('steps', 2, 0.1, 10),
  backCost: real('steps', 2, 0.1, 10),
  aboutFaceCost: real('steps', 0.5, 0, 10),
  difficultCost: real('steps', 2, 1, 10),
  laneWidth: real('clear-path', 1, 0.1, 5),
  contactEdge: real('contact', 1, 0.6, 5),
  chargeLeast: real('charge', 2, 0, 24),
  chargeReach: real('charge', 2, 0, 10),
  firstChargeRound: whole('charge', 2, 1, 10),

  alwaysMisses: whole('attack-roll', 1, 0, 10),
  criticalFrom: whole('attack-roll', 20, 11, 21),
  criticalMultiplier: whole('attack-roll', 2, 1, 5),
  leastDamage: whole('attack-roll', 1, 0, 100),
  immuneShare: real('damage', 0, 0, 1),
  resistedShare: real('damage', 0.5, 0, 1),
  vulnerableMultiplier: whole('damage', 2, 1, 5),
  banes: whole('banes', 1, 0, 1),
  searedRounds: whole('banes', 1, 0, 10),
  helplessMultiplier: whole('paralysis', 3, 1, 5),
  drainedLevels: whole('drain', 1, 0, 5),
  formedFront: modifier('melee', 2),
  acrossWall: modifier('melee', -4),
  wallReach: real('melee', 1, 0, 12),
  throughFlankOrRear: modifier('melee', -2),
  charging: modifier('melee', 2),
  againstFlank: modifier('melee', 2),
  againstRear: modifier('melee', 4),
  againstRouted: modifier('melee', 4),
  higherGround: modifier('melee', 1),
  disorderedMelee: modifier('melee', -2),
  supportingAttacks: whole('ranks', 1, 0, 5),
  cleaveLevels: whole('cleave', 2, 1, 20),
  mostCleaves: whole('cleave', 4, 0, 10),
  clearLines: whole('sight', 3, 1, 5),
  shootOverWall: real('sight', 1, 0, 12),
  shootingRows: whole('shoot', 1, 1, 8),
  shootingRowsOnHill: whole('shoot', 2, 1, 8),
  mostIncrements: whole('shoot', 10, 1, 100),
  mostThrownIncrements: whole('shoot', 5, 1, 100),
  perIncrement: modifier('shoot', -2),
  targetEngaged: modifier('shoot', -4),
  disorderedShot: modifier('shoot', -2),
  cover: modifier('shoot', 4),
  coneAngle: whole('power', 90, 2, 180),
  lineWidth: real('power', 1, 0.1, 12),
  savedBlastShare: real('power', 0.5, 0, 1),
  strayEvery: whole('exposed', 5, 0, 50),
  exposedRows: whole('exposed', 1, 0, 8),
  duellists: whole('exposed', 3, 1, 8),
  carryRange: real('down', 2, 0, 12),

  castingRows: whole('casters', 1, 0, 8),
  breathAloft: whole('aloft', 1, 0, 1),
  hexShare: real('hex', 0.5, 0.01, 1),
  wallHeat: real('patches', 1.5, 0, 6),
  patchRounds: whole('patches', 3, 0, 100),
  lastingRounds: whole('conditions', 3, 0, 100),
  entangledRounds: whole('conditions', 2, 0, 100),
  paralysedRounds: whole('conditions', 1, 0, 100),
  blessed: modifier('conditions', 2),
  slowed: modifier('conditions', -2),
  frightened: modifier('conditions', -2),
  entangled: modifier('conditions', -2),
  turned: modifier('conditions', -2),
  drained: modifier('conditions', -2),
  exhausted: modifier('conditions', -2),
  againstParalysed: modifier('conditions', 4),
  hastedPace: real('conditions', 1.5, 0, 4),
  slowedPace: real('conditions', 0.5, 0, 4),
  entangledPace: real('conditions', 0, 0, 4),
  exhaustedPace: real('conditions', 0.75, 0, 4),
  green: modifier('quality', -1),
  veteran: modifier('quality', 1),
  elite: modifier('quality', 2),
  nightSight: real('weather', 12, 2, UNLIMITED_SIGHT),
  rainSight: real('weather', 24, 2, UNLIMITED_SIGHT),
  stormSight: real('weather', 12, 2, UNLIMITED_SIGHT),
  atNight: modifier('weather', -2),
  foulWeather: modifier('weather', -2),

  commandNear: real('command', 6, 0, 200),
  commandInSight: real('command', 24, 0, 200),
  releaseShare: real('leave', 1, 0, 1),
  moraleDC: whole('morale-save', 15, 0, 60),
  heavyLossShare: real('morale-save', 0.25, 0, 1),
  depletedShare: real('morale-save', 0.5, 0, 1),
  bloodiedShare: real('morale-save', 0.5, 0, 1),
  saveAlwaysFails: whole('morale-save', 1, 0, 10),
  saveAlwaysPasses: whole('morale-save', 20, 11, 21),
  perRank: modifier('morale-save', 1),
  mostRanks: whole('morale-save', 3, 0, 8),
  ledFromFront: modifier('morale-save', 2),
  flanked: modifier('morale-save', -2),
  unformedSave: modifier('morale-save', -2),
  disorderedSave: modifier('morale-save', -2),
  routMargin: whole('morale-save', 10, 1, 100),
  unformedRoutMargin: whole('morale-save', 5, 1, 100),
  panicDC: whole('panic', 10, 0, 60),
  panicRange: real('panic', 6, 0, 200),
  commanderPanic: real('panic', 6, 0, 200),
  firstFlight: real('rout', 1, 0, 10),
  laterFlight: real('rout', 2, 0, 10),
  flightOverrun: real('rout', 6, 0, 24),
  flightSwerve: whole('rout', 15, 5, 90),
  mostFlightSwerve: whole('rout', 90, 0, 180),
  reachRanks: whole('reach', 2, 1, 8),
  lanceMultiplier: whole('lance', 2, 1, 5),
  braceMultiplier: whole('brace', 2, 0, 5),
  trampleAttacks: whole('trample', 1, 0, 3),

  footSpeed: real('battlements', 8, 0, 200),
  wallFoot: real('ladders', 1.5, 1, 6),
  ladders: whole('ladders', 2, 1, 8),
  ladderGuard: real('ladders', 3, 0, 24),
  workAC: whole('batter', 5, 0, 40),
  fallShare: real('batter', 0.25, 0, 1),
  siegeMultiplier: whole('siege', 2, 1, 5),
  siegeTowerReach: real('siegeTower', 4, 0, 12),
  shutOutRound: whole('no-way-in', 3, 1, 1000),

  breakShare: real('victory', 0.5, 0, 0.99),
  woundShare: real('victory', 1, 0, 1),
  listPrices: whole('victory', 1, 0, 1),
  objectiveRange: real('victory', 3, 0, 48),
  objectiveScore: whole('victory', 1, 1, 100),
  roundLimit: whole('stalemate', 0, 0, 1000),
  stillRounds: whole('stalemate', 3, 1, 100),
  fruitlessRounds: whole('stalemate', 20, 1, 100),
} satisfies Record<string, RuleNumber>;

export type NumberName = keyof typeof RULE_NUMBERS;

export type RuleNumbers = Readonly<Record<NumberName, number>>;

export const STANDARD_NUMBERS: RuleNumbers = Object.fromEntries(
  Object.entries(RULE_NUMBERS).map(([name, { standard }]) => [name, standard]),
) as RuleNumbers;
