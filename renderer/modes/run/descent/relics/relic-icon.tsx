import './relics.css';

const PICTURES = import.meta.glob<string>('../baked/relics/*.webp', {
  eager: true,
  import: 'default',
});

export function relicPicture(id: string): string {
  return PICTURES[`../baked/relics/${id}.webp`];
}

/** As wide as whatever holds it. The relic's name is for the caller to give. */
export function RelicIcon({ id }: { id: string }) {
  return <img class="relic-icon" src={relicPicture(id)} alt="" draggable={false} />;
}
