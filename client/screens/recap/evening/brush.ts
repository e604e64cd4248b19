/** Text and shapes on a canvas, in the page's own colours and fonts. */

export interface Lettering {
  size: number;
  colour: string;
  display?: boolean;
  align?: CanvasTextAlign;
}

const themed = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** Breaks at spaces, and within a word only if it is wider than a line, as in Chinese. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [""];
  for (const word of text.split(/ +/)) {
    (fits(word) ? [word] : word.match(/\P{M}\p{M}*/gu) ?? []).forEach((piece, i) => {
      const line = lines.pop()!;
      const longer = line && !i ? `${line} ${piece}` : line + piece;
      lines.push(...!line || fits(longer) ? [longer] : [line, piece]);
    });
  }
  return lines;
}

export class Brush {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  static async loadFonts(): Promise<void> {
    // Without the font, the picture is drawn in the system's.
    await document.fonts.load(`16px ${themed("display")}`).catch(() => {});
  }

  private letter({ size, colour, display, align = "left" }: Lettering) {
    const { context } = this;
    context.font = display
      ? `700 ${size}px ${themed("display")}`
      : `600 ${size}px system-ui, sans-serif`;
    context.fillStyle = themed(colour);
    context.direction = document.dir as CanvasDirection;
    context.textAlign = align;
    context.textBaseline = "middle";
  }

  /** One line, centred on `y`. It shrinks to fit, so that no name is cut. */
  line(text: string, x: number, y: number, width: number, lettering: Lettering): void {
    this.letter(lettering);
    const scale = width / this.context.measureText(text).width;
    if (scale < 1) this.letter({ ...lettering, size: lettering.size * Math.max(scale, 0.6) });
    this.context.fillText(text, x, y, width);
  }

  lines(text: string, width: number, lettering: Lettering): string[] {
    this.letter(lettering);
    return wrap(text, (line) => this.context.measureText(line).width <= width);
  }

  /** The oldest browsers have no `roundRect`. */
  box(x: number, y: number, width: number, height: number, radius: number, colour: string): void {
    const { context } = this;
    const [right, bottom] = [x + width, y + height];
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(right, y, right, bottom, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(x, bottom, x, y, radius);
    context.arcTo(x, y, right, y, radius);
    context.fillStyle = themed(colour);
    context.fill();
  }

  icon(path: string, x: number, y: number, size: number, colour: string): void {
    const { context } = this;
    context.setTransform(size / 24, 0, 0, size / 24, x, y);
    context.fillStyle = themed(colour);
    context.fill(new Path2D(path));
    context.resetTransform();
  }
}
