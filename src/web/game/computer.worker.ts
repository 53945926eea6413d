import { expose } from 'comlink';
import { MIND } from './mind.ts';

expose(MIND);
