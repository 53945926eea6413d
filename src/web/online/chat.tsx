import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fact } from '../../protocol/facts.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Match } from '../../protocol/match.ts';
import { Button, language, TextField, t } from '../ui/index.ts';
import { SITTING } from './texts.ts';
import type { Here } from './visit.tsx';
import { personName, wasGranted } from './words.ts';

const LINE_PIXELS = 24;

/** What a fact says in the chat besides what people typed. */
export function remarkOf(match: Match, fact: Fact): string | undefined {
  const about = (player: string): { name: string } => ({ name: personName(match, player) });
  if (fact.type === 'joined') return t(SITTING.joined, fact);
  if (fact.type === 'driver') return t(fact.bot ? SITTING.botTakes : SITTING.returns, about(fact.player));
  if (fact.type === 'rematch') return t(SITTING.offersRematch, about(fact.by));
  if (fact.type === 'entry' && fact.entry.type === 'takeBack') return t(SITTING.tookBack, about(fact.entry.by));
  return undefined;
}

function lineOf(match: Match, fact: Fact): ComponentChildren {
  if (fact.type !== 'chat') {
    const remark = remarkOf(match, fact);
    return remark && <small class="muted">{remark}</small>;
  }
  const seat = match.seats.findIndex(({ player }) => player === fact.player);
  return (
    <>
      <bdi style={{ color: `var(--side-${seat + 1})` }}>{personName(match, fact.player)}</bdi>{' '}
      <span dir="auto">{fact.text}</span>
    </>
  );
}

/** `children` stand beside the button that sends. */
export function Chat({ sitting, match, children }: Here & { children?: ComponentChildren }): JSX.Element {
  const { typed } = sitting;
  const atEnd = useRef(true);
  const log = useRef<HTMLDivElement>(null);
  const times = new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  const lines = sitting.facts.value.flatMap((fact, seq) => {
    const line = lineOf(match, fact);
    return line ? [{ seq, line, at: fact.at }] : [];
  });
  const unsent = sitting.link.live.value ? [] : sitting.waiting.value.filter((request) => request.type === 'chat');
  // Whoever has scrolled back to read is left there.
  useLayoutEffect(() => {
    if (atEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.length, unsent.length]);
  const scrolled = ({ currentTarget: box }: { currentTarget: HTMLElement }): void => {
    atEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < LINE_PIXELS;
  };
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text = typed.peek();
    if (!text.trim()) return;
    typed.value = '';
    atEnd.current = true;
    if (!wasGranted(await sitting.ask({ type: 'chat', text }))) typed.value ||= text;
  };
  return (
    <div class="stack online-talk">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <div ref={log} class="online-chat" role="log" aria-label={t(SITTING.chat)} tabIndex={0} onScroll={scrolled}>
        {lines.map(({ seq, line, at }) => (
          <p key={seq} title={times.format(at)}>
            {line}
          </p>
        ))}
        {unsent.map(({ id, text }) => (
          <p key={id} class="muted">
            <span dir="auto">{text}</span> <small>{t(SITTING.unsent)}</small>
          </p>
        ))}
      </div>
      {sitting.player.value === null ? (
        <small class="muted">{t(SITTING.watchersRead)}</small>
      ) : (
        <form class="online-line" onSubmit={send}>
          <TextField
            hideLabel
            label={t(SITTING.message)}
            placeholder={t(SITTING.message)}
            maxLength={LIMITS.chatLength}
            value={typed.value}
            onChange={(text) => {
              typed.value = text;
            }}
          />
          <Button type="submit">{t(SITTING.send)}</Button>
          {children}
        </form>
      )}
    </div>
  );
}
