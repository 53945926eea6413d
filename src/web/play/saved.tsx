import type { JSX } from 'preact';
import { Battle } from '../../rules/battle.ts';
import { loadBattle, type SavedBattle } from '../storage/index.ts';
import { Button, download, href, LinkButton, Loading, Page, t, useAsync } from '../ui/index.ts';
import { SHELL } from '../ui/texts.ts';
import { OpenRecord } from './records.tsx';
import { PLAY } from './texts.ts';

function faultOf({ record, summary, isNewer }: SavedBattle): 'newer' | 'damaged' | undefined {
  if (isNewer) return 'newer';
  try {
    return new Battle(record).entries.length === summary.length ? undefined : 'damaged';
  } catch {
    return 'damaged';
  }
}

async function open(id: string): Promise<{ id: string; saved?: SavedBattle; fault?: 'newer' | 'damaged' }> {
  const saved = await loadBattle(id);
  return { id, saved, fault: saved && faultOf(saved) };
}

/** Loads a saved battle for its child, or says why it cannot. */
export function Saved({ id, children }: { id: string; children(saved: SavedBattle): JSX.Element }): JSX.Element {
  const opened = useAsync(() => open(id), [id]);
  if (opened?.id !== id) return <Loading />;
  const { saved, fault } = opened;
  if (saved && !fault) return children(saved);
  return (
    <Page title={t(fault ? PLAY.unreadable : PLAY.missing)} lead={t(PLAY[fault ?? 'missingWhy'])} width="narrow">
      <div class="row">
        {saved ? (
          <Button size="small" icon="download" onClick={() => download(`${id}.json`, JSON.stringify(saved.record))}>
            {t(PLAY.export)}
          </Button>
        ) : (
          <OpenRecord />
        )}
        <LinkButton size="small" href={href()}>
          {t(SHELL.home)}
        </LinkButton>
      </div>
    </Page>
  );
}
