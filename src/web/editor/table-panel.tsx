import turnLeft from 'game-icons:anticlockwise-rotation';
import turnRight from 'game-icons:clockwise-rotation';
import dice from 'game-icons:rolling-dices';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../formats/schemas.ts';
import { clamp } from '../../geometry/point.ts';
import { spaceOverlapsPolygon } from '../../geometry/polygon.ts';
import { descriptionOf } from '../../language/language.ts';
import { capitalised } from '../../language/names.ts';
import { TERRAIN_NAMES } from '../../language/terms.ts';
import { LARGEST_TABLE, SMALLEST_TABLE } from '../../rules/check.ts';
import { clearSpaceRefusal } from '../../rules/clear-space.ts';
import { isOnTable, type Position } from '../../rules/position.ts';
import { TERRAIN_KINDS, type TerrainKind, type TerrainPiece } from '../../rules/scenario.ts';
import { terrainOf } from '../../rules/terrain.ts';
import { partText } from '../../simulation/wording.ts';
import { generateTerrain } from '../../tactics/terrain-generator.ts';
import { CREATURE } from '../armies/creature-texts.ts';
import { reworded } from '../armies/naming.ts';
import { EDITING } from '../armies/texts.ts';
import { NameField } from '../armies/typed-field.tsx';
import { newId } from '../storage/index.ts';
import {
  Button,
  type Choice,
  Field,
  FileButton,
  language,
  NumberField,
  type OpenedFile,
  Select,
  t,
  toast,
} from '../ui/index.ts';
import { addPiece } from './board.tsx';
import { resized } from './edits.ts';
import { FortificationsPanel } from './fortifications/panel.tsx';
import { readyPiece } from './handles.ts';
import { matFrom } from './mat.ts';
import { slid, transformed } from './outline.ts';
import { ActionSelect, Item, PlaceFields } from './parts.tsx';
import { type Desk, removed, turned, withOutline } from './selection.ts';
import { Swatch } from './swatch.tsx';
import { EDITOR, TERRAIN_EFFECTS } from './texts.ts';
import { WeatherFields } from './weather-fields.tsx';

function kindChoices(): Choice<TerrainKind>[] {
  return TERRAIN_KINDS.map((value) => ({ value, label: capitalised(t(TERRAIN_NAMES[value])) }));
}

function PieceItem({
  desk,
  piece,
  index,
  name,
}: {
  desk: Desk;
  piece: TerrainPiece;
  index: number;
  name: string;
}): JSX.Element {
  const { scenario, change, select } = desk;
  const thing = { kind: 'terrain', index } as const;
  const scale = (factor: number): void => change(withOutline(scenario, index, transformed(piece.polygon, 0, factor)));
  const remove = (): void => {
    change(removed(scenario, thing));
    select(undefined);
  };
  return (
    <Item
      {...{ desk, thing }}
      heading={
        <>
          <Swatch kind={piece.kind} /> {name}
        </>
      }
    >
      <div class="editor-fields">
        <Select
          label={t(CREATURE.kind)}
          value={piece.kind}
          options={kindChoices()}
          onChange={(kind) => change({ ...scenario, terrain: scenario.terrain.with(index, { ...piece, kind }) })}
        />
        <PlaceFields {...{ desk, thing }} />
      </div>
      <small class="muted">{t(TERRAIN_EFFECTS[piece.kind])}</small>
      <div class="row">
        <Button icon={turnLeft} label={t(EDITOR.turnLeft)} onClick={() => change(turned(scenario, thing, -15))} />
        <Button icon={turnRight} label={t(EDITOR.turnRight)} onClick={() => change(turned(scenario, thing, 15))} />
        <Button icon="minus" label={t(EDITOR.smaller)} onClick={() => scale(1 / 1.15)} />
        <Button icon="plus" label={t(EDITOR.larger)} onClick={() => scale(1.15)} />
        <Button
          icon="copy"
          label={t(EDITING.duplicate, { name })}
          onClick={() => addPiece(desk, { ...piece, polygon: slid(piece.polygon, 2, -2) })}
        />
        <Button icon="trash" variant="danger" label={t(CREATURE.remove, { name })} onClick={remove} />
      </div>
    </Item>
  );
}

function MatFields({ desk }: { desk: Desk }): JSX.Element {
  // A picture takes a while to read, and the draft may change meanwhile.
  const latest = useRef(desk);
  latest.current = desk;
  const [proportions, setProportions] = useState<number>();
  const { table } = desk.scenario;
  const setMat = (mat: string | undefined): void => {
    const { scenario, change } = latest.current;
    change({ ...scenario, table: { ...scenario.table, mat } });
  };
  const upload = async ({ name, bytes }: OpenedFile): Promise<void> => {
    const mat = await matFrom(bytes);
    if (!mat) return toast(t(EDITOR.notAPicture, { name }), { tone: 'danger' });
    setMat(mat.url);
    setProportions(mat.proportions);
  };
  const fitting =
    proportions &&
    clamp(Math.round(table.width / proportions), SMALLEST_TABLE.depth, Math.min(table.width, LARGEST_TABLE.depth));
  return (
    <section class="stack">
      <h2>{t(EDITOR.mat)}</h2>
      <small class="muted">{t(EDITOR.matHint)}</small>
      <div class="row">
        <FileButton accept="image/png,image/jpeg,image/webp" onFile={upload}>
          {t(EDITOR.uploadMat)}
        </FileButton>
        {table.mat && <Button onClick={() => setMat(undefined)}>{t(EDITOR.removeMat)}</Button>}
      </div>
      {table.mat && fitting && fitting !== table.depth && (
        <div class="row">
          <small>{t(EDITOR.matStretched)}</small>
          <Button size="small" onClick={() => desk.change(resized(desk.scenario, table.width, fitting))}>
            {t(EDITOR.fitTable)}
          </Button>
        </div>
      )}
    </section>
  );
}

function Story({ desk: { scenario, change } }: { desk: Desk }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    change(reworded(scenario, 'description', text));
  };
  return (
    <Field label={t(EDITOR.description)}>
      {(wiring) => (
        <textarea
          {...wiring}
          rows={2}
          maxLength={LIMITS.description}
          value={typed ?? descriptionOf(language.value, scenario) ?? ''}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}

export function TablePanel({ desk, sketch }: { desk: Desk; sketch: Position }): JSX.Element {
  const { scenario, change, select } = desk;
  const { width, depth } = scenario.table;
  const lay = (terrain: readonly TerrainPiece[]): void => {
    change({ ...scenario, terrain });
    select(undefined);
  };
  return (
    <div class="stack editor-sections">
      <div class="stack">
        <NameField label={t(EDITOR.name)} required named={scenario} onChange={change} />
        <Story desk={desk} />
        <div class="editor-fields">
          <NumberField
            label={t(EDITOR.width)}
            value={width}
            min={SMALLEST_TABLE.width}
            max={LARGEST_TABLE.width}
            onChange={(typed) => change(resized(scenario, typed, depth))}
          />
          <NumberField
            label={t(EDITOR.depth)}
            value={depth}
            min={SMALLEST_TABLE.depth}
            max={LARGEST_TABLE.depth}
            onChange={(typed) => change(resized(scenario, width, typed))}
          />
        </div>
        <WeatherFields {...{ scenario, change }} />
      </div>
      <section class="stack">
        <h2>{t(EDITOR.terrain)}</h2>
        <div class="row">
          <Button icon={dice} onClick={() => lay(terrainFor(newId(), sketch))}>
            {t(EDITOR.generate)}
          </Button>
          <Button disabled={scenario.terrain.length === 0} onClick={() => lay([])}>
            {t(EDITOR.clear)}
          </Button>
        </div>
        <ul class="plain-list">
          {scenario.terrain.map((piece, index) => (
            <PieceItem
              key={index}
              {...{ desk, piece, index }}
              name={partText(language.value, sketch, { terrain: index })}
            />
          ))}
        </ul>
        <ActionSelect
          label={t(EDITOR.addPiece)}
          options={kindChoices()}
          onPick={(kind) => addPiece(desk, readyPiece(kind, { x: width / 2, y: depth / 2 }))}
        />
      </section>
      <FortificationsPanel {...{ desk, sketch }} />
      <MatFields desk={desk} />
    </div>
  );
}

/** Generated terrain keeps clear of the zones; this also leaves out what would drown or bury a placed unit. */
function terrainFor(seed: string, sketch: Position): TerrainPiece[] {
  const placed = sketch.units.filter(isOnTable);
  return generateTerrain(seed, sketch.scenario).filter((piece) => {
    const alone = { ...sketch, terrain: terrainOf([piece]) };
    if (
      sketch.terrain.works.some(({ space }) => alone.terrain.pieces.some((each) => spaceOverlapsPolygon(space, each)))
    )
      return false;
    return placed.every((unit) => clearSpaceRefusal(alone, unit, unit.space)?.reason !== 'on-terrain');
  });
}
