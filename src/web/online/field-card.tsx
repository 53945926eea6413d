import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { descriptionOf, nameOf } from '../../language/language.ts';
import { AIMS, SET_UP } from '../../language/page/set-up.ts';
import { VICTORY_NAMES } from '../../language/terms.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { startingPosition } from '../../rules/start.ts';
import { TableView } from '../table/index.ts';
import { Card, language, percentText, t } from '../ui/index.ts';

/** The table and the aim of a battle that has not started. */
export function FieldCard({ scenario, viewer }: { scenario: Scenario; viewer: string | null }): JSX.Element {
  const position = useMemo(() => startingPosition(scenario), [scenario]);
  const { victory, rules } = scenario;
  const target = 'target' in victory ? victory.target : 0;
  const story = descriptionOf(language.value, scenario);
  return (
    <Card>
      <TableView
        position={position}
        viewer={viewer ?? undefined}
        label={t(SET_UP.preview, { name: nameOf(language.value, scenario) })}
      />
      {story && <p>{story}</p>}
      <p class="muted">
        <strong>{t(VICTORY_NAMES[victory.kind])}.</strong>{' '}
        {t(AIMS[victory.kind], { rounds: victory.rounds, share: percentText(rules.breakShare), target })}
      </p>
    </Card>
  );
}
