import swords from 'game-icons:crossed-swords';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { BattleScreen, type Coach } from '../battle/index.ts';
import { workerComputer } from '../game/computer.ts';
import { startFirstBattle } from '../home/first-battle.ts';
import { HOME } from '../home/texts.ts';
import { useShown } from '../play/use-shown.ts';
import { newId } from '../storage/index.ts';
import { Button, href, Icon, LinkButton, type PageProps, t, useFullViewport, useTitle } from '../ui/index.ts';
import { SHELL } from '../ui/texts.ts';
import { isAstray, isLearnt, lessonGame } from './lesson-game.ts';
import { LESSONS } from './lessons.ts';
import { TUTORIAL } from './texts.ts';
import '../play/play.css';

function Onward({ number, ended }: { number: number; ended: boolean }): JSX.Element | null {
  if (number < LESSONS.length) {
    return (
      <LinkButton variant={ended ? 'primary' : 'quiet'} size="small" href={href('tutorial', String(number + 1))}>
        {t(ended ? TUTORIAL.next : TUTORIAL.skip)}
      </LinkButton>
    );
  }
  return ended ? (
    <Button variant="primary" size="small" icon={swords} onClick={startFirstBattle}>
      {t(HOME.fight)}
    </Button>
  ) : null;
}

function Attempt({ number, onAgain }: { number: number; onAgain(): void }): JSX.Element {
  const lesson = LESSONS[number - 1] ?? LESSONS[0];
  const { texts, units, target, point } = lesson;
  const game = useMemo(() => lessonGame(lesson, workerComputer(), newId()), []);
  useEffect(() => () => game.close(), [game]);
  const [chosen, setChosen] = useState(false);
  const { stage } = game.position.value;
  const learnt = isLearnt(lesson, game);
  const astray = useShown(game, isAstray(lesson, game));
  const ended = useShown(game, learnt || (stage === 'over' && units.length === 0));
  const begun = learnt || (units.length === 0 ? stage !== 'deployment' : chosen);
  const outcome = ended ? (learnt ? texts.learnt : TUTORIAL.lost) : astray && TUTORIAL.astray;
  const advice = outcome || (begun ? texts.second : texts.first);

  const content = (
    <div class="play-coach">
      <div class="row spread">
        <h2>
          {ended && learnt && <Icon icon="check" />} {t(texts.title)}
        </h2>
        <small class="muted">{t(TUTORIAL.lesson, { number, count: LESSONS.length })}</small>
      </div>
      {/* The card keeps the height of the longer advice, or the table would shift under the first drag. */}
      <div class="play-advice" data-first={outcome ? '' : t(texts.first)} data-second={outcome ? '' : t(texts.second)}>
        <p role="status">{t(advice)}</p>
      </div>
      <div class="row">
        <Onward number={number} ended={ended} />
        <Button variant={astray ? 'primary' : 'quiet'} size="small" icon="undo" onClick={onAgain}>
          {t(TUTORIAL.again)}
        </Button>
      </div>
    </div>
  );
  const coach: Coach = {
    content,
    steady: units.length > 0,
    units: learnt ? [] : !begun ? units : target ? [target] : [],
    point: learnt ? undefined : point,
    selected: (ids) => setChosen(units.every((id) => ids.includes(id))),
  };
  return <BattleScreen game={game} coach={coach} />;
}

export default function TutorialPage({ path }: PageProps): JSX.Element {
  const number = LESSONS[Number(path[0]) - 1] ? Number(path[0]) : 1;
  const [attempt, setAttempt] = useState(0);
  useTitle(t(SHELL.tutorial));
  useFullViewport();
  return (
    <div class="play">
      <h1 class="sr-only">{t(SHELL.tutorial)}</h1>
      <Attempt key={`${number} ${attempt}`} number={number} onAgain={() => setAttempt(attempt + 1)} />
    </div>
  );
}
