/**
 * The relics that are never offered until Shards have added them to the pool. A seed's code has one
 * bit for each, in this order.
 */
export const LOCKED_RELICS = [
  { id: 'hot-coal', shards: 60 },
  { id: 'metronome', shards: 60 },
  { id: 'pincushion', shards: 60 },
  { id: 'yo-yo', shards: 80 },
  { id: 'roller-skate', shards: 80 },
  { id: 'loaded-die', shards: 80 },
  { id: 'red-rag', shards: 100 },
  { id: 'grace-note', shards: 100 },
  { id: 'chrysalis', shards: 100 },
  { id: 'firefly-jar', shards: 120 },
  { id: 'hungry-shears', shards: 120 },
  { id: 'weathervane', shards: 150 },
  { id: 'short-fuse', shards: 150 },
  { id: 'black-ribbon', shards: 200 },
] as const;
