import type { JSX } from 'preact';
import { MusterPage } from '../muster/muster-page.tsx';
import type { PageProps } from '../ui/index.ts';
import { ChroniclePage } from './chronicle-page.tsx';
import './campaign.css';

export default function CampaignPage({ path: [view, id] }: PageProps): JSX.Element {
  return view === 'report' && id !== undefined ? <ChroniclePage key={id} id={id} /> : <MusterPage />;
}
