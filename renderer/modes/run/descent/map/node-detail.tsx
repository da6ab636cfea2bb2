import { findStray } from '../../../../../game/run/descent/content/strays/catalogue';
import type { Descent, MapNode } from '../../../../../game/run/descent/descent';
import { lastMeeting, progressOf } from '../../../../../game/run/descent/progress/progress';
import { strayIdAt } from '../../../../../game/run/descent/progress/strays';
import { useApp } from '../../../../ui/app';
import { describeNode, MEMORIES, NODE_HUES } from './node-words';

interface NodeDetailProps {
  descent: Descent;
  node: MapNode;
  isOpen: boolean;
}

/** All that is known of the landing that has the focus. */
export function NodeDetail({ descent, node, isOpen }: NodeDetailProps) {
  const { saves, input } = useApp();
  const { kind, title, terms, notes } = describeNode(descent, node);
  const meeting = node.foeId && !node.partnerId && lastMeeting(saves.save, node.foeId);
  const stray = findStray(strayIdAt(descent, node));
  const isNew = stray && !progressOf(saves.save).wavesMet.includes(stray.id);
  return (
    <section id="map-detail" class="map-detail" style={{ '--hue': NODE_HUES[node.kind] }}>
      <p class="eyebrow">
        {kind}
        {isOpen && input.device.value === 'touch' && <small>Tap twice to go</small>}
      </p>
      <h3>{title}</h3>
      {notes.map(({ mark, name, line }) => (
        <p key={mark} data-mark={mark}>
          <b>{name}</b> {line}
        </p>
      ))}
      {stray && (
        <p data-mark="stray">
          <b>{isNew ? 'New stray wave' : 'Stray wave'}</b> {stray.name}
        </p>
      )}
      <p>{terms}</p>
      {meeting && <b>{MEMORIES[meeting]}</b>}
    </section>
  );
}
