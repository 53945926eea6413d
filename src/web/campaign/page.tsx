import type { JSX } from 'preact';
import { MusterPage } from '../muster/muster-page.tsx';
import type { PageProps } from '../ui/index.ts';
import { CampaignList } from './campaign-list.tsx';
import { ChroniclePage } from './chronicle-page.tsx';
import { WarPage } from './war-page.tsx';
import './campaign.css';

export default function CampaignPage({ path: [kind, id, view] }: PageProps): JSX.Element {
  if (kind === 'report' && id !== undefined) return <ChroniclePage key={id} id={id} />;
  if (kind === 'war' && id !== undefined) return <WarPage key={id} id={id} view={view} />;
  return (
    <MusterPage>
      <CampaignList />
    </MusterPage>
  );
}
