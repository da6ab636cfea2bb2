import { mixHex, PALETTE } from '../../../engine/graphics/palette';

export interface Tone {
  base: string;
  shade: string;
  edge: string;
}
export type Material = 'cloth' | 'dark' | 'bone' | 'skin' | 'accent' | 'dyed' | 'gold' | 'steel';
/** One of the materials that follow the accent, or a tone that keeps its own colour. */
export type Stuff = Material | Tone;
export type Part = (pen: Pen) => void;

export const INK = '#070814';

function tones(accent: string): Record<Material, Tone> {
  return {
    cloth: {
      base: mixHex('#1d1c42', accent, 0.09),
      shade: mixHex('#100f26', accent, 0.05),
      edge: mixHex('#3a3a70', accent, 0.3),
    },
    dark: {
      base: mixHex('#11112a', accent, 0.05),
      shade: '#0b0b1c',
      edge: mixHex('#2a2a58', accent, 0.2),
    },
    bone: { base: '#f1eeff', shade: mixHex('#a7a2dc', accent, 0.14), edge: '#ffffff' },
    skin: { base: '#ffd2b3', shade: '#ee9c92', edge: '#ffe9d8' },
    accent: {
      base: accent,
      shade: mixHex(accent, '#2a0f66', 0.42),
      edge: mixHex(accent, '#ffffff', 0.5),
    },
    dyed: {
      base: mixHex(accent, '#1a1450', 0.56),
      shade: mixHex(accent, '#100b34', 0.76),
      edge: mixHex(accent, '#1a1450', 0.2),
    },
    gold: { base: PALETTE.gold, shade: '#d98a3a', edge: '#fff3c4' },
    steel: { base: '#6b70ad', shade: '#3d3f78', edge: '#c3c6f5' },
  };
}

/** Draws every part under one lighting rule, so any mix of them looks like one hand's work. */
export class Pen {
  readonly tones: Record<Material, Tone>;
  readonly bright: string;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly accent: string,
    private readonly pixelsPerUnit: number,
  ) {
    this.tones = tones(accent);
    this.bright = mixHex(accent, '#ffffff', 0.62);
    context.lineJoin = 'round';
    context.lineCap = 'round';
  }

  /** An ink line, a rim behind, an edge in front and a cel shadow: offset copies of one path. */
  solid(outline: string, material: Stuff, depth = 7): void {
    const { context } = this;
    const path = new Path2D(outline);
    const tone = typeof material === 'string' ? this.tones[material] : material;
    const unlit = material === 'cloth' || material === 'dark' || material === 'dyed';
    const rim = Math.min(2.3, depth * 0.45);
    this.line(outline, INK, 3.6);
    context.save();
    for (const [colour, dx, dy] of [
      [unlit ? mixHex(tone.edge, this.accent, 0.35) : tone.shade, 0, 0],
      [tone.edge, rim * 0.8, rim * 0.7],
      [tone.shade, -rim * 0.7, rim * 0.4],
      [tone.base, depth, -depth * 0.55],
    ] as const) {
      const local = context.getTransform();
      context.setTransform(
        new DOMMatrix().translate(dx * this.pixelsPerUnit, dy * this.pixelsPerUnit).multiply(local),
      );
      context.fillStyle = colour;
      context.fill(path);
      context.clip(path);
      context.setTransform(local);
    }
    context.restore();
  }

  flat(outline: string, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(outline));
  }

  line(outline: string, colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(outline));
  }

  /** A glowing stroke. */
  neon(outline: string, width = 2.4, colour = this.accent): void {
    this.glowing(colour, () => this.line(outline, colour, width));
  }

  /** A glowing fill. */
  lit(outline: string, colour = this.accent): void {
    this.glowing(colour, () => this.flat(outline, colour));
  }

  at(x: number, y: number, degrees: number, scale: number, draw: Part): void {
    this.scoped(draw, (context) => {
      context.translate(x, y);
      context.rotate((degrees * Math.PI) / 180);
      context.scale(scale, Math.abs(scale));
    });
  }

  inside(outline: string, draw: Part): void {
    this.scoped(draw, (context) => context.clip(new Path2D(outline)));
  }

  faded(alpha: number, draw: Part): void {
    this.scoped(draw, (context) => {
      context.globalAlpha *= alpha;
    });
  }

  private glowing(colour: string, draw: Part): void {
    this.scoped(draw, (context) => {
      context.shadowColor = colour;
      context.shadowBlur = 7 * this.pixelsPerUnit;
    });
  }

  private scoped(draw: Part, prepare: (context: CanvasRenderingContext2D) => void): void {
    this.context.save();
    prepare(this.context);
    draw(this);
    this.context.restore();
  }
}

/** Draws only fat accent strokes. Behind every part, they leave a neon line round the figure. */
export class KeylinePen extends Pen {
  override solid(outline: string): void {
    super.line(outline, this.accent, 6.2);
  }

  override flat(): void {}

  override line(): void {}
}
