import type { JSX } from 'preact';
import { numberText } from './settings.ts';

export interface Bar {
  readonly label: string;
  readonly value: number;
  readonly color?: string;
}

interface ChartProps {
  /** What the chart shows. A screen reader hears it, and then the values. */
  readonly label: string;
  format?(value: number): string;
  /** In pixels. */
  readonly height?: number;
  readonly max?: number;
}

/** Columns, for a distribution. With many, only some are labelled. */
export function BarChart(props: ChartProps & { readonly bars: readonly Bar[] }): JSX.Element {
  const { bars, label, format = numberText, height = 80 } = props;
  const max = props.max ?? Math.max(Number.MIN_VALUE, ...bars.map(({ value }) => value));
  const every = Math.ceil(bars.length / 12);
  const spoken = bars.map((bar) => `${bar.label}: ${format(bar.value)}`);
  return (
    <div class="bar-chart" role="img" aria-label={`${label}. ${spoken.join('; ')}`}>
      {bars.map((bar, index) => (
        <div key={index} title={spoken[index]}>
          <div class="bar-chart-column" style={{ height: `${height}px` }}>
            <small>{(bars.length <= 8 || bar.value === max) && format(bar.value)}</small>
            <i style={{ height: `${(bar.value / max) * (height - 16)}px`, background: bar.color }} />
          </div>
          <small>{index % every === 0 ? bar.label : '\u00a0'}</small>
        </div>
      ))}
    </div>
  );
}

export interface Series {
  readonly label: string;
  readonly values: readonly number[];
  readonly color?: string;
}

// Lines differ by dash as well as colour.
const DASHES = ['', '7 4', '2 4', '10 3 2 3', '4 4', '14 4'];
const PLOT = { width: 420, left: 42, right: 12, top: 10, bottom: 22 };

function strokeOf({ color }: Series, index: number): Record<string, string | undefined> {
  return { stroke: color ?? `var(--side-${(index % 6) + 1})`, strokeDasharray: DASHES[index % DASHES.length] };
}

/** One line for each series; `steps` names each point along the bottom. */
export function LineChart(props: ChartProps & { series: readonly Series[]; steps: readonly string[] }): JSX.Element {
  const { series, steps, label, format = numberText, height = 170 } = props;
  const max = props.max ?? Math.max(Number.MIN_VALUE, ...series.flatMap(({ values }) => values));
  const x = (step: number): number =>
    PLOT.left + (step / Math.max(1, steps.length - 1)) * (PLOT.width - PLOT.left - PLOT.right);
  const y = (value: number): number => PLOT.top + (1 - value / max) * (height - PLOT.top - PLOT.bottom);
  const every = Math.ceil(steps.length / 13);
  const spoken = series.map((line) => `${line.label}: ${line.values.map((value) => format(value)).join('; ')}`);
  return (
    <div class="line-chart">
      <svg viewBox={`0 0 ${PLOT.width} ${height}`} role="img" aria-label={[label, ...spoken].join('. ')}>
        {[0, max / 2, max].map((value) => (
          <g key={value}>
            <path class="line-chart-grid" d={`M${PLOT.left} ${y(value)}H${PLOT.width - PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(value) + 4} text-anchor="end">
              {format(value)}
            </text>
          </g>
        ))}
        {steps.map((step, index) => (
          <text key={index} x={x(index)} y={height - 5} text-anchor="middle">
            {index % every === 0 && step}
          </text>
        ))}
        {series.map((line, index) => (
          <polyline
            key={index}
            points={line.values.map((value, step) => `${x(step)},${y(value)}`).join(' ')}
            style={strokeOf(line, index)}
          />
        ))}
      </svg>
      <ul class="row">
        {series.map((line, index) => (
          <li key={index}>
            <svg width="26" height="8" aria-hidden="true">
              <polyline points="1,4 25,4" style={strokeOf(line, index)} />
            </svg>{' '}
            {line.label}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A filled share of a track, for progress, strength or points spent. */
export function Meter(props: { label: string; value: number; max?: number; color?: string }): JSX.Element {
  const { label, value, max = 1, color } = props;
  return <progress class="meter" aria-label={label} value={value} max={max} style={color ? { color } : undefined} />;
}
