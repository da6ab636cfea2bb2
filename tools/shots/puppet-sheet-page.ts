// Runs in a blank page.
import { ENEMIES, fighterById } from '../../game/run/content/fighters/roster';
import type { Fighter } from '../../game/run/fighter';
import { CLIPS, type ClipName } from '../../renderer/modes/run/puppet/clips';
import { Puppet } from '../../renderer/modes/run/puppet/puppet';
import { bareGraphics } from '../support/bare-scene';
import { Sheet } from './sheet';

const COLUMNS = 6;

const graphics = bareGraphics();

function film(sheet: Sheet, fighter: Fighter, clip: ClipName, frames: number): void {
  const puppet = new Puppet(fighter);
  const seconds = CLIPS[clip][CLIPS[clip].length - 1].at / frames;
  graphics.flat.add(puppet.mesh);
  puppet.place({ x: 0, y: 0, size: 10, pixels: innerHeight, facing: 1 });
  puppet.animator.play(clip);
  for (let frame = 1; frame <= frames; frame++) {
    puppet.update(seconds, false);
    graphics.draw({ seconds, elapsed: seconds });
    sheet.add(frames > 1 ? `${clip} ${(frame * seconds).toFixed(2)} s` : fighter.name);
  }
  puppet.dispose();
}

export function roster(): string {
  const sheet = new Sheet(
    graphics.renderer.domElement,
    COLUMNS,
    Math.ceil(ENEMIES.length / COLUMNS),
  );
  for (const fighter of ENEMIES) film(sheet, fighter, 'idle', 1);
  return sheet.toBase64();
}

/** A row for each clip. */
export function moves(fighterId: string): string {
  const clips = Object.keys(CLIPS) as ClipName[];
  const sheet = new Sheet(graphics.renderer.domElement, COLUMNS, clips.length);
  for (const clip of clips) film(sheet, fighterById(fighterId), clip, COLUMNS);
  return sheet.toBase64();
}
