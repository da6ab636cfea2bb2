// SVG path builders. Figures are drawn on a sheet of 256 units: origin at the centre, y down,
// facing right.

export type Spot = readonly [number, number];

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const diamond = (x: number, y: number, rx: number, ry = rx) =>
  `M${x} ${y - ry}L${x + rx} ${y}L${x} ${y + ry}L${x - rx} ${y}Z`;

export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const [right, bottom] = [x + width, y + height];
  return (
    `M${x + radius} ${y}H${right - radius}Q${right} ${y} ${right} ${y + radius}` +
    `V${bottom - radius}Q${right} ${bottom} ${right - radius} ${bottom}` +
    `H${x + radius}Q${x} ${bottom} ${x} ${bottom - radius}` +
    `V${y + radius}Q${x} ${y} ${x + radius} ${y}Z`
  );
}

export function polar(radius: number, degrees: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  return [Math.cos(angle) * radius, Math.sin(angle) * radius];
}

export const arc = (radius: number, from: number, to: number) =>
  `M${polar(radius, from)}A${radius} ${radius} 0 ${to - from > 180 ? 1 : 0} 1 ${polar(radius, to)}`;

/** A band along a cubic curve, given its three half-widths: limbs, hair, scarves. */
export function ribbon(
  curve: readonly number[],
  start: number,
  middle: number,
  end: number,
): string {
  const [x0, y0, x1, y1, x2, y2, x3, y3] = curve;
  const left: string[] = [];
  const right: string[] = [];
  for (let i = 0; i <= 32; i++) {
    const t = i / 32;
    const u = 1 - t;
    const x = u ** 3 * x0 + 3 * u * t * (u * x1 + t * x2) + t ** 3 * x3;
    const y = u ** 3 * y0 + 3 * u * t * (u * y1 + t * y2) + t ** 3 * y3;
    const dx = u * u * (x1 - x0) + 2 * u * t * (x2 - x1) + t * t * (x3 - x2);
    const dy = u * u * (y1 - y0) + 2 * u * t * (y2 - y1) + t * t * (y3 - y2);
    const width =
      Math.max(0, start * u * (u - t) + 4 * middle * u * t + end * t * (t - u)) /
      Math.hypot(dx, dy);
    left.push(`${x - dy * width} ${y + dx * width}`);
    right.unshift(`${x + dy * width} ${y - dx * width}`);
  }
  return `M${left.join('L')}L${right.join('L')}A${start} ${start} 0 0 0 ${left[0]}Z`;
}

export function bone(halfLength: number, halfWidth: number): string {
  const knuckle = `A${halfWidth * 1.35} ${halfWidth * 1.35} 0 1 1`;
  const neck = halfLength - halfWidth * 2.4;
  const cleft = halfLength - halfWidth * 0.5;
  return (
    `M${-halfWidth} ${-neck}${knuckle} 0 ${-cleft}${knuckle} ${halfWidth} ${-neck}` +
    `V${neck}${knuckle} 0 ${cleft}${knuckle} ${-halfWidth} ${neck}Z`
  );
}
