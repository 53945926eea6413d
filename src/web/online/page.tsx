import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Loading, lazy, Page, type PageProps, t } from '../ui/index.ts';
import { publicUrl } from './addresses.ts';
import { type Reach, reachServer } from './api.ts';
import { useTicks } from './hooks.ts';
import { MyGames } from './my-games.tsx';
import { ONLINE } from './texts.ts';
import { DeadEnd, StaticHost } from './trouble.tsx';
import './online.css';

const Create = lazy(() => import('./create.tsx'));
const Join = lazy(() => import('./join.tsx'));
const Rematch = lazy(() => import('./rematch.tsx'));
const Visit = lazy(() => import('./visit.tsx'));
const CarriedSeat = lazy(() => import('./carried-seat.tsx'));

const RETRY_MS = 4_000;

function Unreachable({ retry }: { retry(): void }): JSX.Element {
  const ticks = useTicks(RETRY_MS);
  useEffect(() => {
    if (ticks > 0) retry();
  }, [ticks]);
  return <Page title={t(ONLINE.unreachable)} lead={t(ONLINE.unreachableWhy)} width="narrow" />;
}

function Routed({ path }: PageProps): JSX.Element {
  const [place, id = '', key = '', commitment, nonce] = path;
  switch (place) {
    case 'new':
      return <Create />;
    case 'join':
      return <Join game={id} invitation={key} />;
    case 'rematch':
      return <Rematch game={id} player={key} />;
    case 'game':
      return <Visit game={id} player={key || undefined} />;
    case 'watch':
      return <Visit game={id} player={null} />;
    case 'seat':
      return <CarriedSeat game={id} token={key} witness={commitment && nonce ? { commitment, nonce } : undefined} />;
    default:
      return <MyGames />;
  }
}

export default function OnlinePage({ path }: PageProps): JSX.Element {
  const [reach, setReach] = useState<Reach>();
  const probe = async (): Promise<void> => {
    const found = await reachServer();
    if (typeof found === 'object') publicUrl.value = found.url;
    setReach((known) => (typeof known === 'object' ? known : found));
  };
  useEffect(() => void probe(), []);
  if (reach === undefined) return <Loading />;
  if (reach === 'static') return <StaticHost />;
  if (reach === 'unreachable') return <Unreachable retry={probe} />;
  if (reach === 'outdated') return <DeadEnd title="" denial={{ error: 'outdated' }} />;
  return <Routed key={path.join('/')} path={path} />;
}
