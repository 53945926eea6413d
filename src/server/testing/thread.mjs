// Lets a test's server run its thread from the source, with no build.
import { register } from 'tsx/esm/api';

register();
export default (await import('../server.thread.ts')).default;
