/** A sentence whose controls, in square brackets, are drawn as keys. A key may itself be a bracket. */
export function WithKeys({ children }: { children: string }) {
  const pieces = children.split(/\[(.+?)\](?=[\s.,]|$)/);
  return <>{pieces.map((piece, index) => (index % 2 ? <kbd key={index}>{piece}</kbd> : piece))}</>;
}
