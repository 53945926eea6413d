export const MEGABYTE = 1_000_000;

/** The largest file of all: a record, or one part of a backup. */
export const MOST_RECORD_MB = 256;
