import type { JSX } from 'preact';
import { Page } from '../ui/index.ts';

export default function HomePage(): JSX.Element {
  return <Page title="Hueste" />;
}
