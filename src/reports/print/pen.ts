import type { Point } from '../../geometry/point.ts';
import type { Typeface } from './typeface.ts';

export const POINTS_PER_INCH = 72;
export const BLACK = '#1c1812';
export const GREY = '#8a8478';
export const PALE = '#e6e2d8';

export interface Look {
  readonly fill?: string;
  readonly stroke?: string;
  /** In points. */
  readonly weight?: number;
  readonly dashed?: boolean;
}

export interface Lettering {
  /** In points. */
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
  readonly align?: 'centre' | 'right';
  /** Longer text is set smaller, and in the end cut short. */
  readonly width?: number;
}

const LEAST_SHRINK = 0.62;
const LINE_HEIGHT = 1.2;
const ICON_BOX = 512;

const pt = (inches: number): number => inches * POINTS_PER_INCH;

/** Draws on a PDF in inches from the top left. */
export class Pen {
  readonly document: PDFKit.PDFDocument;
  readonly #typeface: Typeface;
  readonly #stamps = new Map<string, { name: string; form: PDFKit.PDFKitReference }>();

  constructor(document: PDFKit.PDFDocument, typeface: Typeface) {
    this.document = document;
    this.#typeface = typeface;
  }

  #paint({ fill, stroke, weight = 0.5, dashed }: Look, trace: (document: PDFKit.PDFDocument) => void): void {
    const { document } = this;
    document.save().lineWidth(weight);
    if (dashed) document.dash(3, { space: 2 });
    if (fill) document.fillColor(fill);
    if (stroke) document.strokeColor(stroke);
    trace(document);
    if (fill && stroke) document.fillAndStroke();
    else if (fill) document.fill();
    else document.stroke();
    document.restore();
  }

  box(x: number, y: number, width: number, height: number, look: Look): void {
    this.#paint(look, (document) => document.rect(pt(x), pt(y), pt(width), pt(height)));
  }

  line(x0: number, y0: number, x1: number, y1: number, look: Look): void {
    this.#paint(look, (document) => document.moveTo(pt(x0), pt(y0)).lineTo(pt(x1), pt(y1)));
  }

  circle(x: number, y: number, radius: number, look: Look): void {
    this.#paint(look, (document) => document.circle(pt(x), pt(y), pt(radius)));
  }

  polygon(points: readonly Point[], look: Look): void {
    this.#paint(look, (document) => document.polygon(...points.map(({ x, y }) => [pt(x), pt(y)])));
  }

  /** Draws with the origin moved, and only within a window if one is given. */
  within(x: number, y: number, draw: () => void, window?: { width: number; height: number }): void {
    this.document.save().translate(pt(x), pt(y));
    if (window) this.document.rect(0, 0, pt(window.width), pt(window.height)).clip();
    draw();
    this.document.restore();
  }

  /** A silhouette is stored once, however many counters show it. */
  silhouette(path: string, x: number, y: number, size: number, colour: string): void {
    const { document } = this;
    const stamp = this.#stamps.get(path) ?? { name: `S${this.#stamps.size}`, form: this.#formOf(path) };
    this.#stamps.set(path, stamp);
    document.page.xobjects[stamp.name] = stamp.form;
    document
      .save()
      .translate(pt(x), pt(y))
      .scale(pt(size) / ICON_BOX)
      .fillColor(colour);
    document.addContent(`/${stamp.name} Do`).restore();
  }

  #formOf(path: string): PDFKit.PDFKitReference {
    const operators: string[] = [];
    const recorder: PDFKit.PDFDocument = Object.create(this.document);
    recorder.addContent = (operator: string): PDFKit.PDFDocument => {
      operators.push(operator);
      return recorder;
    };
    recorder.path(path);
    const form = this.document.ref({
      Type: 'XObject',
      Subtype: 'Form',
      BBox: [0, 0, ICON_BOX, ICON_BOX],
      Resources: {},
    });
    form.end(new TextEncoder().encode(`${operators.join('\n')}\nf`));
    return form;
  }

  widthOf(text: string, { size, bold = false }: Lettering): number {
    return (this.#typeface.widthOf(this.document, text, bold) * size) / POINTS_PER_INCH;
  }

  /** One line, with `y` at its baseline. */
  text(whole: string, x: number, y: number, lettering: Lettering): void {
    const { bold = false, colour = BLACK, align, width = Infinity } = lettering;
    const size = lettering.size * Math.max(LEAST_SHRINK, Math.min(1, width / this.widthOf(whole, lettering)));
    const measure = (text: string): number => this.widthOf(text, { size, bold });
    let text = whole;
    for (let kept = [...whole]; measure(text) > width + 1e-6 && kept.length > 0; text = `${kept.join('').trimEnd()}…`) {
      kept = kept.slice(0, Math.min(kept.length - 1, Math.floor((kept.length * width) / measure(text))));
    }
    const left = x - measure(text) * (align === 'right' ? 1 : align === 'centre' ? 0.5 : 0);
    this.document.fillColor(colour);
    this.#typeface.write(this.document, text, pt(left), pt(y), size, bold);
  }

  /** Breaks text at spaces, so that each line fits. */
  wrap(text: string, width: number, lettering: Lettering): string[] {
    const lines: string[] = [];
    let used = Infinity;
    for (const word of text.split(/[ \n]+/)) {
      const length = this.widthOf(` ${word}`, lettering);
      if (used + length > width) {
        lines.push(word);
        used = length;
      } else {
        lines.push(`${lines.pop()} ${word}`);
        used += length;
      }
    }
    return lines;
  }

  /** Wrapped text, with `y` at its top. Returns its height. */
  paragraph(text: string, x: number, y: number, width: number, lettering: Lettering): number {
    const lines = this.wrap(text, width, lettering);
    const step = lineHeight(lettering.size);
    for (const [index, line] of lines.entries()) this.text(line, x, y + step * (index + 0.8), { ...lettering, width });
    return lines.length * step;
  }
}

export function lineHeight(size: number): number {
  return (size * LINE_HEIGHT) / POINTS_PER_INCH;
}
