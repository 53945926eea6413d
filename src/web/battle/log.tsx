import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type LogLine, logLines } from '../../language/log.ts';
import { takeBackLines } from '../../language/log-rulings.ts';
import { RULE_TITLES } from '../../language/terms.ts';
import { findUnit, type Position } from '../../rules/position.ts';
import type { Entry } from '../../rules/record.ts';
import { type Handover, handoverText } from '../game/handovers.ts';
import { Emblem } from '../table/emblem.tsx';
import { liveryOf } from '../table/livery.ts';
import { Button, classes, language, lengthText, t } from '../ui/index.ts';
import { lengthUnit } from '../ui/settings.ts';
import { RuleLink } from './bits.tsx';
import type { Chapter, History } from './history.ts';
import { BATTLE } from './texts.ts';
import './panels.css';

/** Entries shown at first, and added by each "Show earlier". */
const PAGE = 60;

type Line = Omit<LogLine, 'event'> & Partial<Pick<LogLine, 'event'>>;

const worded = new WeakMap<Entry, { wording: string; lines: Line[] }>();

function linesOf({ entry, before, cancelled = [] }: Chapter): Line[] {
  if (entry.type === 'takeBack')
    return takeBackLines(language.value, before, cancelled).map((text) => ({ text, rule: null, details: [] }));
  const known = worded.get(entry);
  const wording = language.value + lengthUnit.value;
  const lines = known?.wording === wording ? known.lines : logLines(language.value, before, entry.events, lengthText);
  worded.set(entry, { wording, lines });
  return lines;
}

function handoverLines({ after }: Chapter, index: number, handovers: readonly Handover[]): Line[] {
  return handovers
    .filter(({ at }) => at === index + 1)
    .map((handover) => ({ text: handoverText(language.value, after, handover), rule: null, details: [] }));
}

/** Lines that need no explaining, where a link on each would bury the rest. */
function isRoutine(event: Line['event']): boolean {
  return event?.type === 'moved' ? event.gait === 'steps' : ['round', 'turn', 'deployed'].includes(event?.type ?? '');
}

/** The items of a list in an element of class `battle-lines`. */
export function LogLines(props: { lines: readonly Line[]; position: Position; takenBack?: boolean }): JSX.Element {
  const { lines, position: after, takenBack } = props;
  return (
    <>
      {lines.map(({ text, rule, details, event }, i) => {
        const player = event && 'unit' in event ? findUnit(after, event.unit)?.player : undefined;
        const head = (
          <>
            {player && <Emblem livery={liveryOf(after, player)} />} {text}
          </>
        );
        const link = rule && !isRoutine(event) && <RuleLink rule={rule}>{t(RULE_TITLES[rule])}</RuleLink>;
        return (
          <li key={i} class={classes(`log-${event?.type ?? 'note'}`, takenBack && 'taken-back')}>
            {details.length > 0 ? (
              <details>
                <summary>{head}</summary>
                {details.map((detail, j) => (
                  <p key={j}>{detail}</p>
                ))}
                <p>{link}</p>
              </details>
            ) : (
              <>
                {head} {link}
              </>
            )}
          </li>
        );
      })}
    </>
  );
}

/** What happened, each line with its rolls and its rule. It follows the battle unless the reader has scrolled back. */
export function Log({ history, handovers = [] }: { history: History; handovers?: readonly Handover[] }): JSX.Element {
  const chapters = history.chapters.value;
  const [shown, setShown] = useState(PAGE);
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  const height = useRef(0);
  const keepUp = (): void => {
    height.current = box.current?.clientHeight ?? 0;
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  };
  useLayoutEffect(keepUp, [chapters, handovers.length, language.value]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(keepUp);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const scrolled = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void => {
    // A change of size scrolls it too, and that is not the reader going back.
    if (clientHeight === height.current) following.current = scrollHeight - scrollTop - clientHeight < 40;
  };
  const first = Math.max(0, chapters.length - shown);
  return (
    <section
      class="battle-log"
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
      tabIndex={0}
      aria-label={t(BATTLE.log)}
      onScroll={(event) => scrolled(event.currentTarget)}
    >
      {first > 0 && (
        <Button size="small" onClick={() => setShown(shown + PAGE)}>
          {t(BATTLE.earlier)}
        </Button>
      )}
      <ol class="plain-list battle-lines">
        {chapters.slice(first).map((chapter, i) => (
          <Fragment key={first + i}>
            <LogLines lines={linesOf(chapter)} position={chapter.after} takenBack={chapter.takenBack} />
            <LogLines lines={handoverLines(chapter, first + i, handovers)} position={chapter.after} />
          </Fragment>
        ))}
      </ol>
    </section>
  );
}

/** Reads out what happens, whichever panel is open. */
export function Announcer({ history }: { history: History }): JSX.Element {
  const chapters = history.chapters.value;
  const first = Math.max(0, chapters.length - 6);
  return (
    <div class="sr-only" role="log">
      {chapters.slice(first).map((chapter, i) => (
        <p key={first + i}>
          {linesOf(chapter)
            .map(({ text }) => text)
            .join(' ')}
        </p>
      ))}
    </div>
  );
}
