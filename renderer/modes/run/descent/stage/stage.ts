import { Group, type Object3D } from 'three';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { FlatView } from '../../../../engine/graphics/flat-view';
import { CryptStage } from './crypt-stage';
import { approach } from './motion';
import { OrganistStage } from './organist-stage';
import type { StageArt } from './stage-art';

const LEVELLING_RATE = 10;

/** The room that a battle is fought in. The arena and the fighters go between its two objects. */
export interface Stage {
  readonly behind: Object3D;
  readonly inFront: Object3D;
  follow(battle: Battle, events: readonly BattleEvent[]): void;
  /** `isCalm` stills all motion that tells the player nothing. */
  draw(battle: Battle, seconds: number, isCalm: boolean): void;
  dispose(): void;
}

export function createStage(flat: FlatView, art: StageArt, { boss, setup }: Battle): Stage {
  const set = boss ? new OrganistStage(art, flat) : new CryptStage(art, setup.kind === 'champion');
  const { room, back, front } = set;
  const behind = new Group().add(room.mesh, back.mesh);
  flat.scenery = behind;
  let tilt = 0;
  return {
    behind,
    inFront: front.mesh,
    follow(battle, events) {
      for (let index = 0; index < events.length; index++) set.react(events[index], battle);
    },
    draw(battle, seconds, isCalm) {
      back.clear();
      front.clear();
      set.draw(battle, seconds, isCalm);
      const { step, staging } = battle.state;
      tilt = step.kind === 'dodge' ? staging.tilt : approach(tilt, 0, LEVELLING_RATE, seconds);
      // The organ tips with the arena, or its lid would hide a corner. So may the whole room.
      back.mesh.rotation.z = tilt;
      front.mesh.rotation.z = tilt;
      room.mesh.rotation.z = isCalm ? 0 : tilt;
    },
    dispose() {
      if (flat.scenery === behind) flat.scenery = null;
      behind.removeFromParent();
      for (const each of [room, back, front]) each.dispose();
      // This frees the GPU's copies. The pictures stay decoded, for the next battle.
      for (const texture of Object.values(art)) texture.dispose();
    },
  };
}
