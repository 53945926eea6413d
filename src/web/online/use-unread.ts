import { useEffect, useRef, useState } from 'preact/hooks';
import type { Fact } from '../../protocol/facts.ts';
import { t, toast } from '../ui/index.ts';
import { remarkOf } from './chat.tsx';
import { SITTING } from './texts.ts';
import type { Here } from './visit.tsx';
import { personName } from './words.ts';

interface Unread {
  readonly unread: number;
  /** An effect for the chat to run while it is in view. */
  reading(): () => void;
}

function authorOf(fact: Fact): string | undefined {
  if ('by' in fact) return fact.by;
  if ('player' in fact) return fact.player;
  return 'entry' in fact && 'by' in fact.entry ? fact.entry.by : undefined;
}

/** A notice lies over the table, so it has only the start of a long line. */
function opening(text: string): string {
  return text.replace(/^(.{70}).{2,}$/su, '$1…');
}

/** Counts what others have said since the player last looked or acted, and shows what comes while the chat is hidden. */
export function useUnread({ sitting, match }: Here): Unread {
  const facts = sitting.facts.value;
  const me = sitting.player.value;
  const [open, setOpen] = useState(false);
  const told = useRef(facts.length);
  const read = useRef<number>(undefined);
  read.current ??= me === null ? facts.length : facts.findLastIndex((fact) => authorOf(fact) === me) + 1;
  if (open) read.current = facts.length;

  useEffect(() => {
    for (const fact of open ? [] : facts.slice(told.current)) {
      const said =
        fact.type === 'chat' && t(SITTING.said, { name: personName(match, fact.player), text: opening(fact.text) });
      const news = said || remarkOf(match, fact);
      if (news && authorOf(fact) !== me) toast(news);
    }
    told.current = facts.length;
  }, [facts]);

  return {
    unread: facts.slice(read.current).filter((fact) => fact.type === 'chat' && fact.player !== me).length,
    reading(): () => void {
      setOpen(true);
      return () => setOpen(false);
    },
  };
}
