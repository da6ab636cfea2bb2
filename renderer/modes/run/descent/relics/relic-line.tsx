import './relics.css';
import { describeRelic } from '../../../../../game/run/descent/content/relics/catalogue';
import type { HeldRelic } from '../../../../../game/run/descent/descent';
import { hueOf } from './relic-looks';

/** An amount with its sign and unit, or a word that stands for one. */
const AMOUNT =
  /([+×]?\d+(?:\.\d+)?(?:%|×| ?s\b| seconds?| HP| Resolve| Sparks| (?:max )?health)?|\b(?:double|half)\b)/;

/** A sentence with its numbers picked out in the `--hue`. */
export function Amounts({ children }: { children: string }) {
  return <>{children.split(AMOUNT).map((piece, i) => (i % 2 ? <b key={i}>{piece}</b> : piece))}</>;
}

export function RelicLine({ held }: { held: Omit<HeldRelic, 'count'> }) {
  return (
    <span class="relic-line" style={{ '--hue': hueOf(held.id) }}>
      <Amounts>{describeRelic(held)}</Amounts>
    </span>
  );
}
