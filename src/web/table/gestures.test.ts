import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IDLE, nextGesture } from './gestures.ts';

/** Plays inputs such as `down 1 10,20`, and returns what the hands were told. */
function play(inputs, { grabs = true, touch = false, secondary = false } = {}) {
  const told = [];
  const tell =
    (name) =>
    (...points) => {
      told.push([name, ...points.map((p) => (typeof p === 'object' ? `${p.x},${p.y}` : p))].join(' '));
    };
  const hands = {
    hover: tell('hover'),
    tap: (at) => tell('tap')(at),
    pull: tell('pull'),
    grab: (at) => {
      if (!grabs) return undefined;
      tell('grab')(at);
      return { move: tell('move'), drop: tell('drop'), cancel: tell('cancel') };
    },
  };
  let gesture = IDLE;
  for (const input of inputs) {
    const [type, id, x, y] = input.split(/[ ,]/);
    gesture = nextGesture(gesture, { type, id: +id, at: { x: +x, y: +y }, touch, secondary }, hands);
  }
  return { told, kind: gesture.kind };
}

describe('gestures', () => {
  it('takes a press that barely moves for a tap, and allows a finger more than a mouse', () => {
    const inputs = ['down 1 10,10', 'move 1 17,10', 'up 1 17,10'];
    expect(play(inputs, { touch: true }).told).toEqual(['tap 10,10']);
    expect(play(inputs).told).toEqual(['grab 10,10', 'move 17,10', 'drop 17,10']);
  });

  it('drops what was flicked with no move between press and release', () => {
    expect(play(['down 1 0,0', 'up 1 50,0'])).toEqual({ told: ['grab 0,0', 'drop 50,0'], kind: 'idle' });
  });

  it('pans where nothing can be grabbed, and always with another button', () => {
    const inputs = ['down 1 0,0', 'move 1 20,0', 'up 1 30,0'];
    const pans = ['pull 0,0 20,0 1', 'pull 20,0 30,0 1'];
    expect(play(inputs, { grabs: false }).told).toEqual(pans);
    expect(play(inputs, { secondary: true }).told).toEqual(pans);
  });

  it('hovers with a mouse only', () => {
    expect(play(['move 1 5,5']).told).toEqual(['hover 5,5']);
    expect(play(['move 1 5,5'], { touch: true }).told).toEqual([]);
  });

  it('gives up a drag for a pinch, then pans with the finger that is left and never taps', () => {
    const inputs = ['down 1 0,0', 'move 1 20,0', 'down 2 40,0', 'move 2 60,0', 'up 1 20,0', 'up 2 60,0'];
    expect(play(inputs, { touch: true })).toEqual({
      told: ['grab 0,0', 'move 20,0', 'cancel', 'pull 30,0 40,0 2', 'pull 60,0 60,0 1'],
      kind: 'idle',
    });
  });

  it('ends every drag exactly once, whatever the pointers do', () => {
    const input = fc
      .tuple(fc.constantFrom('down', 'move', 'up', 'cancel'), fc.nat(2), fc.nat(40))
      .map(([type, id, x]) => `${type} ${id} ${x},0`);
    fc.assert(
      fc.property(fc.array(input, { maxLength: 30 }), (inputs) => {
        const { told, kind } = play([...inputs, 'cancel 0 0,0', 'cancel 1 0,0', 'cancel 2 0,0']);
        const count = (pattern) => told.filter((line) => pattern.test(line)).length;
        expect(kind).toBe('idle');
        expect(count(/^(drop|cancel)/)).toBe(count(/^grab/));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
