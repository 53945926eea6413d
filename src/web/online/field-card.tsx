import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { aimText } from '../../language/aims.ts';
import { descriptionOf, nameOf } from '../../language/language.ts';
import { VICTORY_NAMES } from '../../language/terms.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { startingPosition } from '../../rules/start.ts';
import { SET_UP } from '../new/texts.ts';
import { TableView } from '../table/index.ts';
import { Card, language, lengthText, t } from '../ui/index.ts';

/** The table and the aim of a battle that has not started. */
export function FieldCard({ scenario, viewer }: { scenario: Scenario; viewer: string | null }): JSX.Element {
  const position = useMemo(() => startingPosition(scenario), [scenario]);
  const { victory } = scenario;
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
        <strong>{t(VICTORY_NAMES[victory.kind])}.</strong> {aimText(language.value, scenario, lengthText)}
      </p>
    </Card>
  );
}
