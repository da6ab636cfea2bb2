// Runs in a blank page.

import { repertoireOf } from '../../game/body/moves/repertoire';
import { NO_ASSISTS } from '../../game/core/assists';
import type { InputFrame } from '../../game/core/input-frame';
import { FULL_TILT, NO_INPUT } from '../../game/core/input-frame';
import { SECONDS_PER_TICK } from '../../game/core/time';
import { KITS, kitById } from '../../game/storm/content/roster';
import type { Fighter } from '../../game/storm/fight';
import { BUTTON } from '../../game/storm/input';
import { type Kit, techniquesOf } from '../../game/storm/kit';
import { spawn } from '../../game/storm/rules/fighter';
import { ONE_ON_ONE } from '../../game/storm/rulesets/one-on-one';
import { createFight } from '../../game/storm/simulation/create-fight';
import { stepFight } from '../../game/storm/simulation/step-fight';
import { FightScene } from '../../renderer/modes/storm/scene/fight-scene';
import { World } from '../../renderer/modes/storm/scene/world';
import { BARE_COMFORT, bareGraphics } from '../support/bare-scene';
import { Sheet } from './sheet';

export const COLUMNS = 8;
const SETTLE_TICKS = 30;

interface Take {
  readonly name: string;
  readonly ticks: readonly number[];
  readonly command?: InputFrame;
  begin?(fighter: Fighter): void;
}

const graphics = bareGraphics();
const world = new World();
// A sheet's cells are small enough already.
world.pixelShare = () => 1.5;
graphics.realmView = world;
// The game's own camera, cropped to the fighter, against plain grey.
world.scenery.visible = false;
world.camera.setViewOffset(1, 1, 0.2, 0.22, 0.68, 0.68);
graphics.renderer.setClearColor(0x404554);

function evenly(last: number): number[] {
  return Array.from({ length: COLUMNS }, (_, index) => Math.round(((index + 1) * last) / COLUMNS));
}

/** Through the real rules, scene and camera, with the fighter alone in the yard. */
function film(sheet: Sheet, kit: Kit, { name, ticks, command = NO_INPUT, begin }: Take): void {
  const fight = createFight(
    {
      seed: 1,
      mode: 'duel',
      map: 'castle',
      difficulty: 'easy',
      assists: NO_ASSISTS,
      team: 'blue',
      own: [],
      foes: [],
    },
    { ...ONE_ON_ONE, begin() {}, review() {} },
  );
  const fighter = spawn(fight, {
    kit,
    team: 'blue',
    seat: 0,
    x: -1,
    z: 3,
    yaw: Math.PI / 2 - 0.25,
  });
  const scene = new FightScene(world, fight, BARE_COMFORT, graphics.flashes);
  fight.phase = 'fight';
  for (let tick = 1 - SETTLE_TICKS; tick <= Math.max(...ticks); tick++) {
    if (tick === 1) begin?.(fighter);
    scene.follow(fight, stepFight(fight, [command]));
    scene.draw({ blend: 1, seconds: SECONDS_PER_TICK, realSeconds: 0.06, tier: 'high' });
    for (const _ of ticks.filter((each) => each === tick)) {
      graphics.draw({ seconds: SECONDS_PER_TICK, elapsed: 0 });
      sheet.add(`${name} ${tick}`);
    }
  }
  scene.dispose();
}

function sheetOf(kit: Kit, takes: readonly Take[]): string {
  const sheet = new Sheet(graphics.renderer.domElement, COLUMNS, takes.length);
  for (const take of takes) film(sheet, kit, take);
  return sheet.toBase64();
}

export function attacks(kitId: string): string {
  const kit = kitById(kitId);
  const takes = techniquesOf(kit).map((technique): Take => {
    const { name, move, stance } = technique;
    const { startUp, active, recovery } = move;
    const end = startUp + active;
    const moments = [
      startUp * 0.35,
      startUp * 0.7,
      startUp,
      startUp + active * 0.4,
      end,
      end + 4,
      end + recovery * 0.5,
      end + recovery * 0.8,
    ];
    const begin = (fighter: Fighter) => {
      fighter.form = Math.max(
        0,
        kit.forms.findIndex((form) => form.stance === stance),
      );
      fighter.action = {
        kind: 'attack',
        technique,
        move,
        tick: 0,
        link: 0,
        lunge: 1,
        began: 0,
        struck: [],
      };
    };
    return { name, begin, ticks: moments.map((moment) => Math.max(1, Math.round(moment))) };
  });
  return sheetOf(kit, takes);
}

/** The moves that everyone has, and a run and a guarded walk. */
export function commonMoves(kitId: string): string {
  const kit = kitById(kitId);
  const [{ stance, bow }] = kit.forms;
  const moves = Object.entries({ ...repertoireOf(stance), ...(bow && { draw: bow.draw }) }).map(
    ([name, move]): Take => ({
      name,
      ticks: evenly(move.ticks),
      begin: (fighter) => Object.assign(fighter, { action: { kind: 'pose', move, tick: 0 } }),
    }),
  );
  const run: Take = { name: 'run', ticks: evenly(35), command: { ...NO_INPUT, x: FULL_TILT } };
  return sheetOf(kit, [
    run,
    { ...run, name: 'guard', command: { ...NO_INPUT, x: FULL_TILT, held: BUTTON.block } },
    ...moves,
  ]);
}

export function cast(): string {
  const sheet = new Sheet(graphics.renderer.domElement, COLUMNS, Math.ceil(KITS.length / COLUMNS));
  for (const kit of KITS)
    film(sheet, kit, {
      name: kit.id,
      ticks: [1],
      begin: (fighter) => Object.assign(fighter, { yaw: 0.6 }),
    });
  return sheet.toBase64();
}
