import bowman from 'game-icons:archery-target';
import crown from 'game-icons:crown';
import hazard from 'game-icons:hazard-sign';
import type { JSX } from 'preact';
import { Button, Dialog, t } from '../ui/index.ts';
import { following } from './commands.ts';
import { KEY_CONTROLS, POINTER_CONTROLS } from './control-texts.ts';
import type { Desk } from './desk.ts';
import { toggleLens, ZOOM } from './keys.ts';
import { PLANS } from './plan-texts.ts';
import { BATTLE } from './texts.ts';
import { LENSES, type Lens, type View } from './view.ts';

const ARCS = 'M176 300h160v130H176zM176 270L30 124 60 94l146 146zM336 270l146-146-30-30-146 146zM256 60l60 90H196z';
const EYE =
  'M16 256C130 60 382 60 496 256 382 452 130 452 16 256zM256 146a110 110 0 1 0 .1 0zM256 196a60 60 0 1 1-.1 0z';
const RULER = 'M16 160h60v110h36V160h54v70h36v-70h54v110h36V160h54v70h36v-70h114v192H16z';
const WHOLE = 'M50 90h150v44H94v86H50zM462 90H312v44h106v86h44zM50 422h150v-44H94v-86H50zM462 422H312v-44h106v-86h44z';
const SEVERAL =
  'M30 60h120v40H70v80H30zM482 60H362v40h80v80h40zM30 452h120v-40H70v-80H30zM482 452H362v-40h80v-80h40zM206 60h100v40H206zM206 412h100v40H206zM120 196h120v120H120zM272 196h120v120H272z';
const ABOUT = 'M130 40l110 130h-84v260h-52V170H20zM382 472L272 342h84V82h52v260h84z';

const ICONS: Record<Lens, string> = { arcs: ARCS, sight: EYE, range: bowman, command: crown, threats: hazard };

function Controls({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t(BATTLE.controls)} wide onClose={onClose}>
      <div class="grid">
        <ul class="stack">
          {POINTER_CONTROLS.map((text) => (
            <li key={text.en}>{t(text)}</li>
          ))}
        </ul>
        <dl class="battle-keys">
          {KEY_CONTROLS.map(([keys, text]) => (
            <div key={text.en}>
              <dt>
                {(typeof keys === 'string' ? keys : t(keys)).split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{t(text)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  );
}

/** What can be shown on the table, and how it is looked at. */
export function Tools({ desk, view, viewer }: { desk: Desk; view: View; viewer: string | undefined }): JSX.Element {
  const zoom = (factor: number): void => view.stage.peek()?.zoom(factor, desk.ghost.peek()?.space.centre);
  const turn = (): void => {
    const seats = desk.position.players.filter(({ home }, i, all) => all.findIndex((each) => each.home === home) === i);
    const home = desk.position.players.find(({ id }) => id === viewer)?.home ?? 'south';
    view.seat.value = following(seats, (seat) => seat.home === home, 1)?.id;
  };
  const help = (open: boolean) => (): void => {
    view.helping.value = open;
  };
  return (
    <section class="battle-tools" aria-label={t(BATTLE.tools)}>
      {LENSES.map((lens) => (
        <Button
          key={lens}
          variant="quiet"
          size="small"
          icon={ICONS[lens]}
          title={t(BATTLE[lens])}
          aria-pressed={view.lenses.value.includes(lens)}
          onClick={() => toggleLens(desk, view, lens)}
        >
          <span>{t(BATTLE[lens])}</span>
        </Button>
      ))}
      <Button
        variant="quiet"
        size="small"
        icon={RULER}
        title={t(BATTLE.tape)}
        aria-pressed={view.measuring.value}
        onClick={() => view.toggleTape()}
      >
        <span>{t(BATTLE.tape)}</span>
      </Button>
      {!desk.readOnly.value && (
        <Button
          variant="quiet"
          size="small"
          icon={SEVERAL}
          title={t(PLANS.several)}
          aria-pressed={view.boxing.value}
          disabled={desk.position.stage !== 'activation'}
          onClick={() => view.toggleBoxing()}
        >
          <span>{t(PLANS.several)}</span>
        </Button>
      )}
      <span class="grow" />
      <Button
        class="battle-zoom"
        variant="quiet"
        size="small"
        icon="minus"
        label={t(BATTLE.zoomOut)}
        onClick={() => zoom(1 / ZOOM)}
      />
      <Button
        class="battle-zoom"
        variant="quiet"
        size="small"
        icon="plus"
        label={t(BATTLE.zoomIn)}
        onClick={() => zoom(ZOOM)}
      />
      <Button
        variant="quiet"
        size="small"
        icon={WHOLE}
        label={t(BATTLE.wholeTable)}
        onClick={() => view.frame(desk.position.table)}
      />
      <Button variant="quiet" size="small" icon={ABOUT} label={t(BATTLE.turnTable)} onClick={turn} />
      <Button variant="quiet" size="small" icon="info" label={t(BATTLE.controls)} onClick={help(true)} />
      {view.helping.value && <Controls onClose={help(false)} />}
    </section>
  );
}
