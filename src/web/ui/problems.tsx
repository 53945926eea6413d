import type { JSX } from 'preact';
import { type Problem, problemText } from '../../formats/problem.ts';
import { Notice, type Tone } from './layout.tsx';
import { href } from './route.ts';
import { language, t } from './settings.ts';
import { SHELL } from './texts.ts';

const MOST_SHOWN = 50;

interface ProblemListProps {
  readonly problems: readonly Problem[];
  readonly title?: string;
  readonly tone?: Tone;
}

/** Every problem with its place, and a link to its rule. With none, it shows nothing. */
export function ProblemList({ problems, title, tone = 'danger' }: ProblemListProps): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <Notice tone={tone}>
      {title && <strong>{title}</strong>}
      <ul class="problem-list">
        {problems.slice(0, MOST_SHOWN).map((problem, index) => (
          <li key={index}>
            {problemText(language.value, problem)}{' '}
            {problem.rule !== 'format' && <a href={href('rules', problem.rule)}>{t(SHELL.seeRule)}</a>}
          </li>
        ))}
      </ul>
      {problems.length > MOST_SHOWN && t(SHELL.moreProblems, { count: problems.length - MOST_SHOWN })}
    </Notice>
  );
}
