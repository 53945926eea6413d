import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { numbersTable, rulebook, type WrittenChapter } from '../../language/rulebook/index.ts';
import { RULEBOOK } from '../../language/rulebook/words.ts';
import { Empty, href, isNarrow, language, lengthUnit, Page, type PageProps, TextField, t } from '../ui/index.ts';
import { Marked, OriginBadge, PassageView, RulesTable } from './passage.tsx';
import { searchRules } from './search.ts';
import { RULES_PAGE } from './texts.ts';
import './rules.css';

const NUMBERS = 'numbers';

function Contents({ chapters }: { chapters: readonly WrittenChapter[] }): JSX.Element {
  return (
    <details open={!isNarrow.value}>
      <summary>{t(RULEBOOK.contents)}</summary>
      <nav aria-label={t(RULEBOOK.contents)}>
        {chapters.map(({ title, rules }) => (
          <div key={title}>
            <strong>{title}</strong>
            {rules.map((rule) => (
              <a key={rule.name} href={href('rules', rule.name)}>
                {rule.title}
              </a>
            ))}
          </div>
        ))}
        <a href={href('rules', NUMBERS)}>{t(RULEBOOK.numbers)}</a>
      </nav>
    </details>
  );
}

export default function RulesPage({ path: [cited] }: PageProps): JSX.Element {
  const [search, setSearch] = useState('');
  const book = useMemo(() => rulebook(language.value), [language.value]);
  const rules = searchRules(
    book.flatMap((chapter) => chapter.rules),
    search,
  );
  const found = rules.length > 0 ? [{ title: t(RULES_PAGE.found, { count: rules.length }), rules }] : [];
  const chapters = search.trim() === '' ? book : found;
  useEffect(() => {
    setSearch('');
    // After the router's own scroll to the top, and once a cleared search has brought the rule back.
    const frame = requestAnimationFrame(() => document.getElementById(`rule-${cited}`)?.scrollIntoView());
    return () => cancelAnimationFrame(frame);
  }, [cited]);
  return (
    <Page title={t(RULEBOOK.title)} lead={t(RULEBOOK.lead)} class="rules">
      <div class="rules-layout">
        <div class="rules-side">
          <TextField type="search" label={t(RULEBOOK.search)} value={search} onChange={setSearch} />
          <Contents chapters={chapters} />
        </div>
        <article class="rules-text">
          {chapters === book &&
            (['core', 'srd', 'house'] as const).map((origin) => (
              <p key={origin} class="rules-origin">
                <OriginBadge origin={origin} /> {t(RULEBOOK[origin])}
              </p>
            ))}
          {lengthUnit.value === 'cm' && <p class="muted">{t(RULES_PAGE.centimetres)}</p>}
          {chapters.length === 0 && <Empty>{t(RULEBOOK.nothingFound)}</Empty>}
          {chapters.map(({ title, rules }) => (
            <section key={title}>
              <h2>{title}</h2>
              {rules.map((rule) => (
                <section
                  key={rule.name}
                  id={`rule-${rule.name}`}
                  class={rule.name === cited ? 'rules-rule cited' : 'rules-rule'}
                >
                  <h3>
                    {rule.title} <OriginBadge origin={rule.origin} /> <code>{rule.name}</code>
                  </h3>
                  {rule.passages.map((passage) => (
                    <PassageView key={JSON.stringify(passage)} passage={passage} />
                  ))}
                </section>
              ))}
            </section>
          ))}
          {search === '' && (
            <section id={`rule-${NUMBERS}`} class="rules-numbers">
              <h2>{t(RULEBOOK.numbers)}</h2>
              <p>
                <Marked text={t(RULEBOOK.numbersLead)} />
              </p>
              <div class="scroll-x">
                <RulesTable rows={numbersTable(language.value)} />
              </div>
            </section>
          )}
        </article>
      </div>
    </Page>
  );
}
