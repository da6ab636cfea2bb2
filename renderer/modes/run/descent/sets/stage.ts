import { Group, type Object3D } from 'three';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import type { WallWarning } from '../../scene/marker-layer';
import { JackStage } from '../jack/jack-stage';
import { MothStage } from '../moth/moth-stage';
import type { Cues } from '../stage/cues';
import { lookOf, type SoloistId } from '../stage/foe-looks';
import { FoeStage } from '../stage/foe-stage';
import { fix, turn } from '../stage/placing';
import type { BattleArt, BulletDress, Motif, StageSet } from '../stage/stage-set';
import { bossSetOf } from './boss-sets';

/** The room that a battle is fought in. The arena and the fighters go between its two objects. */
export interface Stage {
  readonly behind: Object3D;
  readonly inFront: Object3D;
  readonly onFloor?: Object3D;
  readonly motif?: Motif;
  readonly dress?: BulletDress;
  readonly musicCues?: Cues;
  readonly fillsWings: boolean;
  readonly warnsOf: WallWarning;
  follow(battle: Battle, events: readonly BattleEvent[]): void;
  /** `isCalm` stills all motion that tells the player nothing. `tilt` is the arena's. */
  draw(battle: Battle, tilt: number, seconds: number, isCalm: boolean): void;
  dispose(): void;
}

const SOLO_STAGES: Record<SoloistId, typeof FoeStage> = { jack: JackStage, moth: MothStage };

function setOf(graphics: Graphics, art: BattleArt, battle: Battle): StageSet {
  if (battle.boss) return bossSetOf(battle.setup.enemyId).create(graphics, art);
  const { soloist } = lookOf(battle.setup);
  return new (soloist ? SOLO_STAGES[soloist] : FoeStage)(graphics, art, battle);
}

export function createStage(graphics: Graphics, art: BattleArt, battle: Battle): Stage {
  const { flat } = graphics;
  const set = setOf(graphics, art, battle);
  const { room, back, front } = set;
  const behind = new Group().add(room.still.group, back.mesh);
  flat.scenery = behind;
  fix(behind, front.mesh);
  return {
    behind,
    inFront: front.mesh,
    onFloor: set.onFloor,
    motif: set.motif,
    dress: set.dress,
    musicCues: set.musicCues,
    fillsWings: set.fillsWings ?? false,
    // A boss's spouts and horns are warning enough.
    warnsOf: (x, y) => set.warnsOf?.(x, y) ?? Boolean(battle.boss),
    follow(battle, events) {
      for (let index = 0; index < events.length; index++) set.react(events[index], battle);
    },
    draw(battle, tilt, seconds, isCalm) {
      back.isRich = graphics.tier !== 'low';
      front.isRich = back.isRich;
      back.clear();
      front.clear();
      set.dress?.sprites.clear();
      set.draw(battle, seconds, isCalm);
      // The organ tips with the arena, or its lid would hide a corner. So does the whole room,
      // except on the low tier, which can only copy it while it is level.
      turn(back.mesh, tilt);
      turn(front.mesh, tilt);
      room.turn(isCalm || !back.isRich ? 0 : tilt);
      room.still.update();
    },
    dispose() {
      if (flat.scenery === behind) flat.scenery = null;
      behind.removeFromParent();
      for (const each of [room, back, front]) each.dispose();
      set.dispose?.();
      // This frees the GPU's copies. A boss's pictures stay decoded.
      for (const texture of Object.values(art)) texture.dispose();
    },
  };
}
