import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { rulebook } from '../../language/rulebook/index.ts';
import type { RuleNumbers } from '../../rules/numbers.ts';
import { BATTLE } from '../battle/texts.ts';
import { Dialog, href, language, t } from '../ui/index.ts';
import { OriginBadge, PassageView } from './passage.tsx';
import './rules.css';

interface RuleDialogProps {
  readonly rule: string;
  /** The battle's own, which may not be the book's. */
  readonly numbers: RuleNumbers;
  onClose(): void;
}

/** One rule, over whatever cited it. Its links to other rules turn its page. */
export default function RuleDialog({ rule: first, numbers, onClose }: RuleDialogProps): JSX.Element | null {
  const [name, setName] = useState(first);
  const book = useMemo(
    () => rulebook(language.value, numbers).flatMap(({ rules }) => rules),
    [language.value, numbers],
  );
  const rule = book.find((each) => each.name === name);
  const turn = (event: MouseEvent): void => {
    const link = event.target instanceof Element ? event.target.closest('a:not([target])')?.getAttribute('href') : null;
    const next = book.find((each) => href('rules', each.name) === link);
    if (!next) return;
    event.preventDefault();
    setName(next.name);
  };
  if (!rule) return null;
  return (
    <Dialog key={name} title={rule.title} onClose={onClose}>
      <div class="rules-text" onClickCapture={turn}>
        <section class="rules-rule">
          {rule.passages.map((passage) => (
            <PassageView key={JSON.stringify(passage)} passage={passage} />
          ))}
        </section>
      </div>
      <p class="row spread">
        <OriginBadge origin={rule.origin} />
        <a href={href('rules', name)} target="_blank" rel="noopener">
          {t(BATTLE.wholeRulebook)}
        </a>
      </p>
    </Dialog>
  );
}
