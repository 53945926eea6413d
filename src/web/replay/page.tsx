import swords from 'game-icons:crossed-swords';
import laurels from 'game-icons:laurels';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { nameOf } from '../../language/language.ts';
import { BattleScreen } from '../battle/index.ts';
import { branchOf } from '../game/branch.ts';
import { ReplayGame } from '../game/replay-game.ts';
import { keepRecord } from '../game/start.ts';
import { exportRecord } from '../play/records.tsx';
import { Saved } from '../play/saved.tsx';
import { PLAY } from '../play/texts.ts';
import { newId, type SavedBattle } from '../storage/index.ts';
import { Button, href, language, lazy, navigate, type PageProps, t, useFullViewport, useTitle } from '../ui/index.ts';
import { REPLAY } from './texts.ts';
import '../play/play.css';

const Ending = lazy(() => import('../play/ending.tsx'));

/** The arrow keys step from anywhere but a control that has its own use for them. */
function useReplayKeys(game: ReplayGame): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const step = game.step.peek();
      const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: game.steps }[event.key];
      const taken = (event.target as Element).closest('input, select, dialog, [role="tablist"]');
      if (wanted === undefined || taken || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      event.stopPropagation();
      game.goTo(wanted);
    };
    addEventListener('keydown', listen, true);
    return () => removeEventListener('keydown', listen, true);
  }, [game]);
}

function Controls({ game, saved, onResult }: { game: ReplayGame; saved: SavedBattle; onResult(): void }): JSX.Element {
  const { steps } = game;
  const [step, playing] = [game.step.value, game.playing.value];
  const place = t(REPLAY.place, { step, steps });
  const playOn = async (): Promise<void> => {
    const { summary, record } = saved;
    const branch = branchOf(record, game.entries.peek(), newId());
    const isWhereItStands = step === steps && branch.dice === record.dice;
    navigate(
      href('play', isWhereItStands ? summary.id : await keepRecord(branch, { ...summary.setup, plans: undefined })),
    );
  };
  return (
    <fieldset class="play-replay" aria-label={t(REPLAY.controls)}>
      <div class="row">
        <Button icon="first" label={t(REPLAY.first)} onClick={() => game.goTo(0)} />
        <Button icon="left" label={t(REPLAY.previous)} onClick={() => game.goTo(game.step.peek() - 1)} />
        <Button
          variant="primary"
          icon={playing ? 'pause' : 'play'}
          label={t(playing ? REPLAY.pause : REPLAY.play)}
          onClick={() => (playing ? game.pause() : game.play())}
        />
        <Button icon="right" label={t(REPLAY.next)} onClick={() => game.goTo(game.step.peek() + 1)} />
        <Button icon="last" label={t(REPLAY.last)} onClick={() => game.goTo(steps)} />
      </div>
      <input
        type="range"
        aria-label={t(REPLAY.slider)}
        aria-valuetext={place}
        min={0}
        max={steps}
        value={step}
        onInput={(event) => game.goTo(event.currentTarget.valueAsNumber)}
      />
      <small class="play-place">{place}</small>
      <div class="row">
        <Button size="small" icon={swords} disabled={game.position.value.stage === 'over'} onClick={playOn}>
          {t(REPLAY.playOn)}
        </Button>
        {saved.summary.result && <Button size="small" icon={laurels} label={t(PLAY.showResult)} onClick={onResult} />}
        <Button size="small" icon="download" label={t(PLAY.export)} onClick={() => exportRecord(saved.record)} />
      </div>
    </fieldset>
  );
}

function Replay({ saved }: { saved: SavedBattle }): JSX.Element {
  const { summary, record } = saved;
  const game = useMemo(() => new ReplayGame(record, summary.setup.seats), [saved]);
  const [showsResult, setShowsResult] = useState(false);
  const title = `${nameOf(language.value, record.scenario)} · ${t(PLAY.replay)}`;
  useEffect(() => () => game.close(), [game]);
  useReplayKeys(game);
  useTitle(title);
  useFullViewport();
  return (
    <div class="play">
      <h1 class="sr-only">{title}</h1>
      <BattleScreen
        game={game}
        readOnly
        footer={<Controls game={game} saved={saved} onResult={() => setShowsResult(true)} />}
      />
      {showsResult && (
        <Ending inReplay id={summary.id} record={record} setup={summary.setup} onClose={() => setShowsResult(false)} />
      )}
    </div>
  );
}

export default function ReplayPage({ path: [id = ''] }: PageProps): JSX.Element {
  return <Saved id={id}>{(saved) => <Replay key={id} saved={saved} />}</Saved>;
}
