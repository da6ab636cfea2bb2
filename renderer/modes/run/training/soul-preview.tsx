import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Skin, Trail } from '../../../../game/run/content/wardrobe';
import { BASE_TUNING } from '../../../../game/run/rules/effects';
import { Sparks } from '../../../engine/effects/flat-sparks';
import { rgb } from '../../../engine/graphics/palette';
import { createSparkBatch } from '../../../engine/graphics/spark-shapes';
import { useApp, useGraphics } from '../../../ui/app';
import { useFrame } from '../../../ui/hooks';
import { MarkerLayer } from '../scene/marker-layer';
import { SoulTrail } from '../scene/soul-trail';
import { useFraming } from '../scene/use-framing';

const LAP_RATE = 2.4;
/** In world units: a corner of an arena, seen from close by. */
const PREVIEW_BOUNDS = { width: 5, height: 4.2, centreY: 0 } as const;
const LOOP = { width: 1.7, height: 0.75 } as const;
/** The soul is shown larger than in a fight, by way of a larger hit radius. */
const ENLARGEMENT = 1.5;

/** A soul that loops a figure of eight in this box, wearing a skin and a trail. */
export function SoulPreview({
  skin,
  trail,
  factionColour,
}: {
  skin: Skin;
  trail: Trail;
  factionColour: string;
}) {
  const { settings } = useApp();
  const view = useGraphics().flat;
  const slot = useRef<HTMLDivElement>(null);
  useFraming(slot, PREVIEW_BOUNDS);
  const colour = rgb(skin.colour ?? factionColour);
  const parts = useMemo(
    () => ({
      sparks: new Sparks(),
      light: createSparkBatch(view.pixel),
      markers: new MarkerLayer(view.pixel),
      time: 0,
    }),
    [view],
  );
  const wake = useMemo(() => new SoulTrail(trail, colour), [trail, skin]);
  useLayoutEffect(() => {
    const batches = [parts.light, parts.markers.batch];
    view.add(...batches.map(({ mesh }) => mesh));
    return () => {
      for (const batch of batches) batch.dispose();
    };
  }, [view, parts]);

  useFrame('animate', ({ seconds }) => {
    parts.time += settings.reducesMotion ? 0 : seconds * LAP_RATE;
    const at = { x: LOOP.width * Math.sin(parts.time), y: LOOP.height * Math.sin(parts.time * 2) };
    parts.light.clear();
    parts.markers.batch.clear();
    wake.follow(parts.sparks, at, false);
    parts.sparks.draw(parts.light, seconds);
    parts.markers.drawSoul(at, {
      colour,
      cut: skin.cut,
      hitRadius: BASE_TUNING.hitRadius * ENLARGEMENT,
      showsHitbox: false,
      recoveryTicks: 0,
    });
  });
  return <div ref={slot} class="soul-preview" />;
}
