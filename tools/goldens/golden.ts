/** A golden holds whole numbers: millimetres, and thousandths of a point. */
export function thousandths(value: number): number {
  return Math.round(value * 1000) + 0;
}
