import { samplesOf } from './samples.ts';

/** Its records are whole battles: one of each built-in scenario, and others for the rules that those leave out. */
export const { sample, unzipped, RECORD_NAMES, recordText, writtenEntries, endOf, expectToPlayOn, fillBrowserStore } =
  samplesOf('release-1');
