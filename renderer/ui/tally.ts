/** A count of wins, marked if some of them were won with assists. */
export function describeTally(wins: number, assisted: number): string {
  return assisted > 0 ? `${wins} (${assisted} assisted)` : `${wins}`;
}
