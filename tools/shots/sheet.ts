// Runs in a page.

/** A grid of captioned copies of a canvas. */
export class Sheet {
  private readonly context: CanvasRenderingContext2D;
  private count = 0;

  constructor(
    private readonly source: HTMLCanvasElement,
    private readonly columns: number,
    rows: number,
  ) {
    const canvas = document.createElement('canvas');
    canvas.width = source.clientWidth * columns;
    canvas.height = source.clientHeight * rows;
    const context = canvas.getContext('2d');
    if (!context) throw new Error('There is no 2D canvas');
    this.context = Object.assign(context, { font: 'bold 13px sans-serif', fillStyle: '#fff' });
  }

  /** Call it in the task that drew the source, before the browser clears it. */
  add(caption: string): void {
    const { clientWidth: width, clientHeight: height } = this.source;
    const left = (this.count % this.columns) * width;
    const top = Math.floor(this.count / this.columns) * height;
    this.context.drawImage(this.source, left, top, width, height);
    this.context.strokeText(caption, left + 6, top + 16);
    this.context.fillText(caption, left + 6, top + 16);
    this.count++;
  }

  toBase64(): string {
    return this.context.canvas.toDataURL().split(',')[1];
  }
}
