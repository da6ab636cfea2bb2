import { g, inside, using } from '../kit/paint';

/** Light or shadow that creeps `dx` and `dy` into a shape from its edge, and so rounds it. */
export function edgeLight(d: string, colour: string, dx: number, dy: number, blur = 0): void {
  const beyond = new Path2D('M-999 -999H999V999H-999Z');
  beyond.addPath(new Path2D(d), new DOMMatrix().translate(dx, dy));
  const filter = blur ? `blur(${blur}px)` : 'none';
  inside(d, () => using({ fillStyle: colour, filter }, () => g.fill(beyond, 'evenodd')));
}

export const multiplied = (draw: () => void) =>
  using({ globalCompositeOperation: 'multiply' }, draw);
