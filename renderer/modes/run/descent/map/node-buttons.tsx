import type { MapNode } from '../../../../../game/run/descent/descent';
import { useSecondTap } from '../../../../ui/use-second-tap';
import type { Layout } from './layout';
import { labelOf, NODE_HUES } from './node-words';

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
    return (
      <button
        key={node.id}
        type="button"
        class="map-spot map-node"
        style={{ '--x': x, '--y': y, '--hue': NODE_HUES[node.kind] }}
        data-kind={node.kind}
        data-initial={node === focused}
        aria-label={labelOf(node)}
        aria-describedby="map-detail"
        aria-disabled={!open.includes(node)}
        onFocus={() => onFocus(node)}
        {...secondTap(() => open.includes(node) && onChoose(node))}
      >
        <span>{labelOf(node)}</span>
      </button>
    );
  };
  return (
    <>
      {/* As a list, up and down go from choice to choice, though a later landing may lie nearer. */}
      <div class="map-choices" data-list={layout.isUpright ? undefined : true}>
        {open.map(buttonFor)}
      </div>
      {ahead.map(buttonFor)}
    </>
  );
}
