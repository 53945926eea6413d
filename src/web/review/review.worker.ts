import { expose } from 'comlink';
import { reviewOf } from '../../bots/review.ts';

expose(reviewOf);
