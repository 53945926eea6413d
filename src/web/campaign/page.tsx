import type { JSX } from 'preact';
import type { PageProps } from '../ui/index.ts';
import { ChroniclePage } from './chronicle-page.tsx';
import { MusterPage } from './muster-page.tsx';
import './campaign.css';

export default function CampaignPage({ path: [view, id] }: PageProps): JSX.Element {
  return view === 'report' && id !== undefined ? <ChroniclePage key={id} id={id} /> : <MusterPage />;
}
