import type { Scenario, Table, Weather } from '../../rules/scenario.ts';
import { type Context, disc, scatterFrom, stroke, trace } from './brush.ts';

function wash(context: Context, { width, depth }: Table, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, width, depth);
}

/** Draws something at scattered spots, so many to the square inch. */
function sprinkle({ width, depth }: Table, density: number, draw: (x: number, y: number) => void): void {
  const chance = scatterFrom(7);
  for (let left = width * depth * density; left > 0; left--) draw(chance() * width, chance() * depth);
}

function rain(context: Context, table: Table, slant: number): void {
  wash(context, table, '#2b3a4a38');
  sprinkle(table, 0.4, (x, y) => {
    trace(
      context,
      [
        { x, y },
        { x: x + slant, y: y + 0.7 },
      ],
      false,
    );
    stroke(context, '#d6e6f559', 0.05);
  });
}

const PAINTERS: Record<Weather, (context: Context, table: Table) => void> = {
  clear: () => undefined,
  rain: (context, table) => rain(context, table, 0.15),
  storm(context, table): void {
    rain(context, table, 0.6);
    rain(context, table, 0.5);
  },
  snow(context, table): void {
    wash(context, table, '#eef3f866');
    sprinkle(table, 0.8, (x, y) => disc(context, x, y, 0.08, '#ffffffcc'));
  },
  fog(context, table): void {
    wash(context, table, '#dfe5e84d');
    sprinkle(table, 0.03, (x, y) => disc(context, x, y, 4, '#f2f5f712'));
  },
};

/** Over the ground and under the units, which stay as easy to read as by day. */
export function paintWeather(context: Context, { table, light, weather = 'clear' }: Scenario): void {
  context.save();
  context.beginPath();
  context.rect(0, 0, table.width, table.depth);
  context.clip();
  PAINTERS[weather](context, table);
  if (light === 'night') wash(context, table, '#0a123a80');
  context.restore();
}
