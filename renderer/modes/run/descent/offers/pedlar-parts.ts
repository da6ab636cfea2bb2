interface PedlarPart {
  /** Left, top, width and height, from the middle of the counter's edge. */
  readonly box: readonly [number, number, number, number];
  readonly pivot: readonly [number, number];
}

/** The shopkeeper's pictures, from the back to the front. */
export const PEDLAR_PARTS = {
  'lantern-arm': { box: [-330, -430, 300, 270], pivot: [-70, -205] },
  'scales-arm': { box: [30, -430, 300, 270], pivot: [70, -205] },
  scales: { box: [180, -385, 160, 140], pivot: [260, -372] },
  'ledger-arm': { box: [-350, -300, 310, 210], pivot: [-80, -165] },
  'coin-arm': { box: [40, -260, 290, 170], pivot: [80, -165] },
  coin: { box: [255, -242, 50, 50], pivot: [280, -217] },
  body: { box: [-190, -340, 380, 350], pivot: [0, 0] },
  jaw: { box: [-56, -280, 112, 84], pivot: [0, -270] },
  head: { box: [-160, -475, 320, 245], pivot: [0, -240] },
} satisfies Record<string, PedlarPart>;
