const PICTURES = import.meta.glob<string>('../baked/offers/*.webp', {
  eager: true,
  import: 'default',
});

export function offerPicture(name: string): string {
  return PICTURES[`../baked/offers/${name}.webp`];
}
