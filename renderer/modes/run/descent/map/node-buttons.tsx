import type { MapNode } from '../../../../../game/run/descent/descent';
import { useSecondTap } from '../../../../ui/use-second-tap';
import type { Layout } from './layout';
import { glowOf, labelOf, setLabel } from './node-words';

export interface NodeChoice {
  open: readonly MapNode[];
  focused: MapNode;
  onFocus(node: MapNode): void;
  onChoose(node: MapNode): void;
}

interface NodeButtonsProps extends NodeChoice {
  /** These can be looked at, but not yet entered. */
  ahead: readonly MapNode[];
  layout: Layout;
}

export function NodeButtons({ open, ahead, focused, layout, onFocus, onChoose }: NodeButtonsProps) {
  const secondTap = useSecondTap();
  const buttonFor = (node: MapNode) => {
    const { x, y } = layout.placeOf(node);
    const label = labelOf(node, node === focused);
    const { text, scale } = setLabel(label);
    return (
      <button
        key={node.id}
        type="button"
        class="map-spot map-node"
        style={{ '--x': x, '--y': y, '--hue': glowOf(node), '--fit': scale }}
        data-kind={node.kind}
        data-initial={node === focused}
        aria-label={label}
        aria-describedby="map-detail"
        aria-disabled={!open.includes(node)}
        onFocus={() => onFocus(node)}
        {...secondTap(() => open.includes(node) && onChoose(node))}
      >
        <span>{text}</span>
      </button>
    );
  };
  const nodes = [...open, ...ahead];
  const floors = [...new Set(nodes.map(({ floor }) => floor))];
  // In a list, up and down keep to the floor, though another's landing may lie nearer.
  return floors.map((floor) => (
    <div key={floor} class="map-floor" data-list={layout.isUpright ? undefined : true}>
      {nodes.filter((node) => node.floor === floor).map(buttonFor)}
    </div>
  ));
}
