export { MusterPage as default } from './muster-page.tsx';
