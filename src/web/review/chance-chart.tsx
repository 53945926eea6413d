import type { JSX } from 'preact';
import type { Mistake, Moment } from '../../bots/review.ts';
import { percentText, t } from '../ui/index.ts';
import { REVIEW_PAGE } from './texts.ts';

interface ChartProps {
  readonly label: string;
  readonly moments: readonly Moment[];
  readonly mistakes: readonly Mistake[];
  /** The battle's last step, which the moments may not have reached yet. */
  readonly last: number;
  readonly chosen: Moment;
  onChoose(step: number): void;
}

const MOST_ROUND_LABELS = 12;

/** The chance of victory as a filled line, with the costliest orders numbered on it. Pointing at it chooses a step. */
export function ChanceChart({ label, moments, mistakes, last, chosen, onChoose }: ChartProps): JSX.Element {
  const first = moments[0]?.step ?? 0;
  const x = (step: number): number => (100 * (step - first)) / Math.max(1, last - first);
  const y = (chance: number): number => 100 * (1 - chance);
  const at = (step: number, chance: number): Record<string, string> => ({ left: `${x(step)}%`, top: `${y(chance)}%` });
  const line = moments.map(({ step, chance }) => `${x(step)},${y(chance)}`).join(' ');
  const openings = moments.filter(({ round }, nth) => round !== moments[nth - 1]?.round);
  const labelled = openings.filter((_, nth) => nth % Math.ceil(openings.length / MOST_ROUND_LABELS) === 0);
  const spoken = labelled.map(({ round, chance }) => `${t(REVIEW_PAGE.rounds)} ${round}: ${percentText(chance)}`);
  const point = (event: PointerEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons === 1) onChoose(first + ((event.clientX - left) / width) * (last - first));
  };
  return (
    <div
      class="review-chart"
      role="img"
      aria-label={[label, ...spoken].join('. ')}
      onPointerDown={point}
      onPointerMove={point}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} ${x(moments.at(-1)?.step ?? 0)},100`} />
        <path d={`M0 50H100${labelled.map(({ step }) => `M${x(step)} 0V100`).join('')}`} />
        <polyline points={line} />
        <path class="review-cursor" d={`M${x(chosen.step)} 0V100`} />
      </svg>
      {[1, 0.5, 0].map((chance) => (
        <small key={chance} class="review-scale" style={at(first, chance)}>
          {percentText(chance)}
        </small>
      ))}
      {labelled.map(({ step, round }) => (
        <small key={step} class="review-round" style={at(step, 0)}>
          {round}
        </small>
      ))}
      {mistakes.map(({ step }, nth) => (
        <b
          key={step}
          class="review-mark"
          style={at(step, moments.findLast((each) => each.step <= step)?.chance ?? 0.5)}
        >
          {nth + 1}
        </b>
      ))}
    </div>
  );
}
