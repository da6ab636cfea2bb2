// Runs in a blank page.
import { AT_EASE, SOUTHPAW_GUARD } from '../../game/body/moves/ki';
import { FIST_GUARD } from '../../game/body/stances';
import { SECONDS_PER_TICK } from '../../game/core/time';
import { CameraRig } from '../../renderer/engine/world/camera-rig';
import { COSTUMES } from '../../renderer/modes/journey/costumes/costumes';
import { Actor } from '../../renderer/modes/journey/scene/actor';
import { type Moveset, movesetOf } from '../../renderer/modes/journey/scene/moveset';
import { World } from '../../renderer/modes/journey/scene/world';
import { BARE_COMFORT, bareGraphics } from '../support/bare-scene';
import { Sheet } from './sheet';

const COLUMNS = 8;
const SETTLING_TICKS = 30;

const stage = bareGraphics();
const world = new World();
const lens = new CameraRig(world, { ...BARE_COMFORT, reducesMotion: true });
world.pixelShare = () => 1.5;
world.goTo('dawn');
world.scenery.visible = false;
stage.realmView = world;
stage.renderer.setClearColor(0x404554);

function shoot(sheet: Sheet, actor: Actor, ticks: number, caption: string): void {
  stage.fit();
  for (let tick = 0; tick < ticks; tick++) {
    world.clearEffects();
    actor.draw(SECONDS_PER_TICK, 'high');
  }
  const opening = { x: 0, y: 0, ...world.viewport };
  lens.update(
    { points: [actor.at, actor.above(2.3)], margin: 0.15, around: 0, above: 6 },
    opening,
    0,
  );
  stage.draw({ seconds: 0, elapsed: 0 });
  sheet.add(caption);
}

export function cast(): string {
  const ids = Object.keys(COSTUMES);
  const sheet = new Sheet(stage.renderer.domElement, COLUMNS, Math.ceil(ids.length / COLUMNS));
  for (const id of ids) {
    const actor = new Actor(world, id, AT_EASE, [0, 0, 0], 0.45);
    shoot(sheet, actor, SETTLING_TICKS, id);
    actor.dispose();
  }
  return sheet.toBase64();
}

export function moves(side: 'party' | 'foes'): string {
  const [id, stance, yaw] =
    side === 'party' ? ['aro', FIST_GUARD, 1.35] : ['dray-scout', SOUTHPAW_GUARD, -1.35];
  const names = Object.keys(movesetOf(stance)) as (keyof Moveset)[];
  const sheet = new Sheet(stage.renderer.domElement, COLUMNS, names.length);
  for (const name of names) {
    const actor = new Actor(world, id, stance, [0, 0, 0], yaw);
    const { ticks } = actor.play(actor.moves[name]);
    const tickAt = (column: number) => Math.round((column * ticks) / (COLUMNS + 0.5));
    for (let column = 1; column <= COLUMNS; column++)
      shoot(sheet, actor, tickAt(column) - tickAt(column - 1), `${name} ${tickAt(column)}`);
    actor.dispose();
  }
  return sheet.toBase64();
}
