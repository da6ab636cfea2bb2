import './pedlar.css';
import { PEDLAR_PARTS } from './pedlar-parts';
import { offerPicture } from './pictures';

type PartName = keyof typeof PEDLAR_PARTS;

const units = (count: number) => `calc(${count} * var(--unit))`;

function Picture({ name }: { name: PartName }) {
  const [left, top, width, height] = PEDLAR_PARTS[name].box.map(units);
  return <img src={offerPicture(`pedlar-${name}`)} alt="" style={{ left, top, width, height }} />;
}

/** A part that turns about its pivot, and carries another along. */
function Limb({ name, holds, cue }: { name: PartName; holds?: PartName; cue?: string }) {
  return (
    <div
      class={`pedlar-${name}`}
      style={{ transformOrigin: PEDLAR_PARTS[name].pivot.map(units).join(' ') }}
    >
      {holds && <Limb key={cue} name={holds} />}
      <Picture name={name} />
    </div>
  );
}

/** She chatters whenever her `line` changes. */
export function Pedlar({ line }: { line: string }) {
  return (
    <div class="pedlar">
      <Limb name="lantern-arm" />
      <Limb name="scales-arm" holds="scales" />
      <Limb name="ledger-arm" />
      <Limb name="coin-arm" holds="coin" />
      <Limb name="body" />
      <Limb name="head" holds="jaw" cue={line} />
    </div>
  );
}
