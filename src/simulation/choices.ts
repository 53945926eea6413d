// What a user may ask of the simulator. It imports nothing, since every command loads it for its help.

export const DEFAULT_BATTLES = 1000;
export const MOST_BATTLES = 10_000_000;
export const MOST_JOBS = 256;

export const SAMPLE_KINDS = ['typical', 'best', 'worst'] as const;

export type SampleKind = (typeof SAMPLE_KINDS)[number];
