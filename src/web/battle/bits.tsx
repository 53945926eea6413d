import type { ComponentChildren, JSX } from 'preact';
import { BATTLE } from '../../language/page/battle.ts';
import { RULE_TITLES } from '../../language/terms.ts';
import type { RuleName } from '../../rules/names.ts';
import { href, t } from '../ui/index.ts';

/** It opens beside the battle, so that the order being drawn up is not lost. */
export function RuleLink({ rule, children }: { rule: RuleName; children?: ComponentChildren }): JSX.Element {
  const title = t(BATTLE.rule, { title: t(RULE_TITLES[rule]) });
  return (
    <a class="battle-rule" href={href('rules', rule)} target="_blank" rel="noopener" title={title}>
      {children ?? title}
    </a>
  );
}

/** One of the table's own marks, so that a button looks like the token that it stands for. */
export function Glyph({ path, colour }: { path: string; colour?: string }): JSX.Element {
  return (
    <svg class={colour ? 'battle-token' : 'icon'} style={{ background: colour }} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
