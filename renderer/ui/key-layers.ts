const PLAIN = ['qwertyuiop[]', "asdfghjkl;'\\", 'zxcvbnm,./:`', '1234567890-='];
const SHIFTED = ['QWERTYUIOP{}', 'ASDFGHJKL:"|', 'ZXCVBNM<>?·~', '!@#$%^&*()_+'];
const ACCENTED = ['àáâãäåāąæçćč', 'èéêëēęěìíîïī', 'ñńòóôõöøōőœł', 'ùúûüūűýÿśšźž'];

export interface KeyLayer {
  readonly isShifted: boolean;
  readonly hasAccents: boolean;
}

/** Row by row. With Space, the layers hold all of printable ASCII. */
export function keysOf({ isShifted, hasAccents }: KeyLayer): string[] {
  if (!hasAccents) return [...(isShifted ? SHIFTED : PLAIN).join('')];
  const letters = ACCENTED.join('');
  return [...(isShifted ? letters.toUpperCase() : letters)];
}

export function withoutLastLetter(text: string): string {
  return [...text].slice(0, -1).join('');
}
