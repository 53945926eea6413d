import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { RULE_TITLES } from '../../language/terms.ts';
import type { RuleName } from '../../rules/names.ts';
import type { RuleNumbers } from '../../rules/numbers.ts';
import { href, lazy, t } from '../ui/index.ts';
import { BATTLE } from './texts.ts';

const RuleDialog = lazy(() => import('../rules/rule-dialog.tsx'));
const Cite = createContext<((rule: RuleName) => void) | undefined>(undefined);

/** Within it, a link shows its rule on the spot, with the battle's own numbers. */
export function RulesAtHand({ numbers, children }: { numbers: RuleNumbers; children: ComponentChildren }): JSX.Element {
  const [rule, cite] = useState<RuleName>();
  return (
    <Cite.Provider value={cite}>
      {children}
      {rule && <RuleDialog rule={rule} numbers={numbers} onClose={() => cite(undefined)} />}
    </Cite.Provider>
  );
}

/** It opens over the battle, or else in another tab, so that the order being drawn up is not lost. */
export function RuleLink({ rule, children }: { rule: RuleName; children?: ComponentChildren }): JSX.Element {
  const title = t(BATTLE.rule, { title: t(RULE_TITLES[rule]) });
  const cite = useContext(Cite);
  const open = (event: MouseEvent): void => {
    if (!cite || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    cite(rule);
  };
  return (
    <a class="battle-rule" href={href('rules', rule)} target="_blank" rel="noopener" title={title} onClick={open}>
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
