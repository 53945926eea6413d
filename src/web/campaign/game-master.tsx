import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { boxCentre, type Point } from '../../geometry/point.ts';
import { refusalText } from '../../language/refusals.ts';
import type { Ruling } from '../../rules/orders.ts';
import type { LocalGame } from '../game/local-game.ts';
import { FormPart, KeptForm, useField } from '../storage/index.ts';
import { Checkbox, href, LinkButton, language, lengthText, Notice, NumberField, route, Tabs, t } from '../ui/index.ts';
import { AnyCombat } from './combat-form.tsx';
import { AddForm, type Bench, TerrainForm, UnitForm } from './ruling-forms.tsx';
import { Speeds } from './speeds.tsx';
import { COMBAT, GAME_MASTER } from './texts.ts';
import './campaign.css';

interface PanelProps {
  readonly game: LocalGame;
  readonly table: {
    readonly selected: Signal<string | null>;
    pickPoint(prompt: string): Promise<Point | undefined>;
  };
}

const TABS = ['unitTab', 'combatTab', 'addTab', 'terrainTab'] as const;

function Rulings({ game, table }: PanelProps): JSX.Element {
  const position = game.position.value;
  const [tab, setTab] = useField<(typeof TABS)[number]>('tab', 'unitTab');
  const [refused, setRefused] = useState<string>();
  const [typed, setTyped] = useField<Point | undefined>('place', undefined);
  const rule = async (ruling: Ruling | string): Promise<void> => {
    const outcome = typeof ruling === 'string' ? undefined : await game.rule(ruling);
    const refusal =
      outcome?.kind === 'refused'
        ? refusalText(language.value, outcome.refusal, game.position.peek(), lengthText)
        : undefined;
    setRefused(typeof ruling === 'string' ? ruling : refusal);
  };
  const bench: Bench = {
    position,
    rule,
    ruleAt: (prompt, make) =>
      game.holding(async () => {
        const point = typed ?? (await table.pickPoint(t(prompt)));
        if (point) await rule(make(game.position.peek(), point));
      }),
  };
  return (
    <div class="stack">
      <Tabs<typeof tab>
        label={t(GAME_MASTER.rulings)}
        tabs={TABS.map((value) => ({ value, label: t(GAME_MASTER[value]) }))}
        value={tab}
        onChange={setTab}
      >
        <FormPart about={tab}>
          {tab === 'unitTab' && <UnitForm {...bench} selected={table.selected} />}
          {tab === 'combatTab' && (
            <div class="stack">
              <Checkbox
                label={t(COMBAT.pause)}
                checked={!game.setup.value.neverPauses}
                onChange={(on) => game.configure({ neverPauses: !on })}
              />
              <AnyCombat position={position} rule={rule} />
            </div>
          )}
          {tab === 'addTab' && <AddForm {...bench} />}
          {tab === 'terrainTab' && <TerrainForm {...bench} />}
        </FormPart>
      </Tabs>
      {refused && <Notice tone="danger">{refused}</Notice>}
      <Checkbox
        label={t(GAME_MASTER.byNumbers)}
        checked={typed !== undefined}
        onChange={(on) => setTyped(on ? boxCentre(position.table) : undefined)}
      />
      {typed && (
        <div class="campaign-ruling">
          <NumberField
            label={t(GAME_MASTER.x)}
            min={0}
            max={position.table[2]}
            step="any"
            value={typed.x}
            onChange={(x) => setTyped({ ...typed, x })}
          />
          <NumberField
            label={t(GAME_MASTER.y)}
            min={0}
            max={position.table[3]}
            step="any"
            value={typed.y}
            onChange={(y) => setTyped({ ...typed, y })}
          />
        </div>
      )}
      <small class="muted">{t(GAME_MASTER.recorded)}</small>
    </div>
  );
}

/** The speed of a local battle, and the game master's rulings on it. */
export default function GameMasterPanel(props: PanelProps): JSX.Element {
  const [battle = ''] = route.value.path;
  if (props.game.position.value.result) {
    return (
      <div class="stack campaign-panel">
        <p>{t(GAME_MASTER.over)}</p>
        <LinkButton variant="primary" href={href('campaign', 'report', battle)}>
          {t(GAME_MASTER.chronicle)}
        </LinkButton>
      </div>
    );
  }
  return (
    <div class="stack campaign-panel">
      <Speeds game={props.game} />
      <KeptForm name="rulings" about={battle}>
        <Rulings {...props} />
      </KeptForm>
    </div>
  );
}
