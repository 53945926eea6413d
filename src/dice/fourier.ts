interface Wave {
  readonly real: Float64Array;
  readonly imaginary: Float64Array;
}

/** The first half of the `size`th roots of one, from half-angle formulas: no engine's sine is involved. */
function rootsOfOne(size: number): Wave {
  const real = new Float64Array(size / 2);
  const imaginary = new Float64Array(size / 2);
  real[0] = 1;
  let cos = 0;
  let sin = 1;
  for (let step = size / 4; step >= 1; step /= 2) {
    for (let from = 0; from < size / 2; from += 2 * step) {
      real[from + step] = (real[from] as number) * cos - (imaginary[from] as number) * sin;
      imaginary[from + step] = (real[from] as number) * sin + (imaginary[from] as number) * cos;
    }
    cos = Math.sqrt((1 + cos) / 2);
    sin = sin / (2 * cos);
  }
  return { real, imaginary };
}

function reorder({ real, imaginary }: Wave): void {
  for (let i = 1, j = 0; i < real.length; i++) {
    let bit = real.length >> 1;
    for (; j & bit; bit >>= 1) j ^= bit;
    j ^= bit;
    if (i >= j) continue;
    const x = real[i] as number;
    const y = imaginary[i] as number;
    real[i] = real[j] as number;
    imaginary[i] = imaginary[j] as number;
    real[j] = x;
    imaginary[j] = y;
  }
}

function transform(wave: Wave, roots: Wave): void {
  const { real, imaginary } = wave;
  reorder(wave);
  for (let half = 1; half < real.length; half *= 2) {
    const stride = real.length / (2 * half);
    for (let start = 0; start < real.length; start += 2 * half) {
      for (let i = start, root = 0; i < start + half; i++, root += stride) {
        const cos = roots.real[root] as number;
        const sin = roots.imaginary[root] as number;
        const x = (real[i + half] as number) * cos - (imaginary[i + half] as number) * sin;
        const y = (real[i + half] as number) * sin + (imaginary[i + half] as number) * cos;
        real[i + half] = (real[i] as number) - x;
        imaginary[i + half] = (imaginary[i] as number) - y;
        real[i] = (real[i] as number) + x;
        imaginary[i] = (imaginary[i] as number) + y;
      }
    }
  }
}

/** Convolves two long lists of chances by the fast Fourier transform, to about 1e-15. */
export function convolveLong(a: Float64Array, b: Float64Array): Float64Array {
  const length = a.length + b.length - 1;
  let size = 4;
  while (size < length) size *= 2;
  const real = new Float64Array(size);
  const imaginary = new Float64Array(size);
  const roots = rootsOfOne(size);
  real.set(a);
  imaginary.set(b);
  // The imaginary part of (a + ib)² is 2ab, so one transform each way is enough.
  transform({ real, imaginary }, roots);
  for (let i = 0; i < size; i++) {
    const x = real[i] as number;
    const y = imaginary[i] as number;
    real[i] = x * x - y * y;
    imaginary[i] = -2 * x * y;
  }
  transform({ real, imaginary }, roots);
  return imaginary.subarray(0, length).map((value) => Math.max(0, -value / (2 * size)));
}
