// Runs in a blank page.
import { NO_ASSISTS } from '../../game/core/assists';
import { NO_INPUT } from '../../game/core/input-frame';
import { SECONDS_PER_TICK } from '../../game/core/time';
import { ARMOURS, HELMS, RANGED, WEAPONS } from '../../game/duel/content/gear';
import { STARTING_GEAR } from '../../game/duel/content/items';
import { ABILITIES } from '../../game/duel/content/moves/abilities';
import { SPECIALS } from '../../game/duel/content/moves/specials';
import { MATCHUPS } from '../../game/duel/content/story/chapters';
import { ARENA_METRES, type Fight } from '../../game/duel/fight';
import type { School } from '../../game/duel/item';
import type { Equipped } from '../../game/duel/outfit';
import { beginAttack } from '../../game/duel/rules/attacks';
import { begin } from '../../game/duel/rules/fighter';
import { kitOf } from '../../game/duel/rules/kit';
import { SHADOW_TICKS } from '../../game/duel/rules/shadow';
import { createFight } from '../../game/duel/simulation/create-fight';
import { stepFight } from '../../game/duel/simulation/step-fight';
import type { StringSet, Technique } from '../../game/duel/technique';
import { FightScene } from '../../renderer/modes/duel/scene/fight-scene';
import { World } from '../../renderer/modes/duel/scene/world';
import { BARE_COMFORT, bareGraphics } from '../support/bare-scene';
import { MOMENTS, playTo } from './duel-moments';
import { Sheet } from './sheet';

const COLUMNS = 8;
const SETTLE_TICKS = 30;
const PLAIN: Equipped = { weapon: STARTING_GEAR.weapon, armour: STARTING_GEAR.armour };

interface Take {
  readonly name: string;
  readonly equipped: Equipped;
  readonly ticks: readonly number[];
  /** The height of the picture, in metres. */
  readonly height?: number;
  readonly showsHitboxes?: boolean;
  begin?(fight: Fight): void;
  /** The x that the camera looks at. Without this, just ahead of the fighter. */
  follow?(fight: Fight): number;
  phaseAt?(tick: number): string;
}

function openWorld(quality: 'low' | 'high') {
  const graphics = bareGraphics(quality);
  const world = new World((error) => {
    throw error;
  });
  graphics.realmView = world;
  return { graphics, world };
}

/** Through the real rules and scene, with the foe out of reach. */
function sheetOf(takes: readonly Take[]): string {
  const { graphics, world } = openWorld('low');
  // A sheet's cells are small enough already.
  world.pixelShare = () => 1.5;
  graphics.fit();
  const cells = takes.reduce((sum, { ticks }) => sum + ticks.length, 0);
  const sheet = new Sheet(graphics.renderer.domElement, COLUMNS, Math.ceil(cells / COLUMNS));
  for (const take of takes) {
    const { name, equipped, ticks, height = 3.3, showsHitboxes = true } = take;
    const fight = createFight({
      seed: 1,
      encounterId: MATCHUPS[0].id,
      assists: NO_ASSISTS,
      player: { equipped, levels: {} },
    });
    const [player, foe] = fight.fighters;
    fight.phase = 'fight';
    foe.x = ARENA_METRES;
    const scene = new FightScene(world, fight, BARE_COMFORT, graphics.flashes);
    scene.showsHitboxes = showsHitboxes;
    for (let tick = 1 - SETTLE_TICKS; tick <= Math.max(...ticks); tick++) {
      if (tick === 1) take.begin?.(fight);
      scene.follow(fight, stepFight(fight, NO_INPUT, NO_INPUT));
      scene.heldShot = {
        x: take.follow?.(fight) ?? player.x + height * 0.1,
        bottom: -0.15,
        height,
      };
      scene.draw({
        blend: 1,
        seconds: SECONDS_PER_TICK,
        realSeconds: SECONDS_PER_TICK,
        tier: 'high',
      });
      for (const _ of ticks.filter((each) => each === tick)) {
        graphics.draw({ seconds: SECONDS_PER_TICK, elapsed: 0 });
        sheet.add(showsHitboxes ? `${name} ${tick} ${take.phaseAt?.(tick) ?? ''}` : name);
      }
    }
    scene.dispose();
  }
  world.dispose();
  graphics.renderer.forceContextLoss();
  return sheet.toBase64();
}

/** Its first and last active frames are the fourth and the sixth. */
function takeOf(equipped: Equipped, technique: Technique): Take {
  const { startUp, active, recovery } = technique.move;
  const end = startUp + active;
  const moments = [
    startUp * 0.35,
    startUp * 0.7,
    startUp,
    startUp + 1,
    startUp + (active + 1) / 2,
    end,
    end + 4,
    end + recovery * 0.6,
  ];
  return {
    equipped,
    name: technique.name,
    ticks: moments.map((moment) => Math.max(1, Math.round(moment))),
    begin: (fight) =>
      beginAttack(fight, fight.fighters[0], [technique], { button: 'strike', way: 'neutral' }),
    phaseAt: (tick) => (tick <= startUp ? 'start-up' : tick <= end ? 'active' : 'recovery'),
  };
}

function techniquesOf(strings: StringSet): Technique[] {
  return [...new Set(Object.values(strings).flat())];
}

function stylesOf(equipped: Equipped) {
  return kitOf('Sitter', { equipped, levels: {} });
}

function specialsOf(slot: 'weapon' | 'armour', equipped: Equipped): Technique[] {
  const { stance } = stylesOf(equipped).armed;
  return SPECIALS.filter((special) => special.slot === slot).map((special) =>
    special.technique(stance),
  );
}

export function gear(): string {
  return sheetOf(
    [...WEAPONS, ...ARMOURS, ...HELMS, ...RANGED].map(({ id, name, kind }) => ({
      name,
      equipped: { ...PLAIN, [kind]: id },
      ticks: [1],
      height: kind === 'weapon' ? 2.8 : 2.45,
      showsHitboxes: false,
      follow: ({ fighters: [{ x }] }) => x + (kind === 'weapon' ? 0.4 : 0),
    })),
  );
}

export function attacks(weaponClassId: string): string {
  const weapon = WEAPONS.find((each) => each.class.id === weaponClassId);
  if (!weapon) throw new RangeError(`There is no weapon class called "${weaponClassId}"`);
  const equipped = { ...PLAIN, weapon: weapon.id };
  const techniques = [...techniquesOf(weapon.class.strikes), ...specialsOf('weapon', equipped)];
  return sheetOf(techniques.map((technique) => takeOf(equipped, technique)));
}

/** With the punches that the same armour teaches. */
export function kicks(school: School): string {
  const armour = ARMOURS.find((each) => each.school === school);
  if (!armour) throw new RangeError(`There is no school called "${school}"`);
  const equipped = { ...PLAIN, armour: armour.id };
  const { armed, bare } = stylesOf(equipped);
  const punches = techniquesOf(bare.strikes).map((technique): Take => {
    const take = takeOf(equipped, technique);
    return {
      ...take,
      begin(fight) {
        fight.fighters[0].droppedAt = -ARENA_METRES;
        take.begin?.(fight);
      },
    };
  });
  const techniques = [...techniquesOf(armed.kicks), ...specialsOf('armour', equipped)];
  return sheetOf([...techniques.map((technique) => takeOf(equipped, technique)), ...punches]);
}

/** With each kind of ranged weapon. After the release, the camera follows what was let go. */
export function abilities(): string {
  const shots = RANGED.slice(0, 3).flatMap(
    ({ id }) => stylesOf({ ...PLAIN, ranged: id }).armed.shot ?? [],
  );
  const { stance } = stylesOf(PLAIN).armed;
  return sheetOf(
    [...ABILITIES.map((ability) => ability.technique(stance)), ...shots].map((technique): Take => {
      const take = takeOf(PLAIN, technique);
      const { missiles, move } = technique;
      return {
        ...take,
        height: 3.8,
        ticks: missiles
          ? [-8, 0, 1, 7, 14, 20, 30, 40].map((after) => Math.max(1, move.startUp + after))
          : take.ticks,
        begin(fight) {
          if (technique.source === 'shadow') fight.fighters[0].shadowTicks = SHADOW_TICKS;
          take.begin?.(fight);
        },
        follow: ({ projectiles, fighters }) =>
          projectiles[0] ? projectiles[0].x - 0.3 : fighters[0].x + 0.3,
      };
    }),
  );
}

export function manoeuvres(): string {
  return sheetOf(
    Object.entries(stylesOf(PLAIN).armed.moves).map(([name, move]) => ({
      name,
      equipped: PLAIN,
      ticks: Array.from({ length: COLUMNS }, (_, index) =>
        Math.round(((index + 0.7) * move.ticks) / COLUMNS),
      ),
      begin: ({ fighters: [player] }) => begin(player, 'hurt', move),
      follow: ({ fighters: [{ x }] }) => x,
    })),
  );
}

/** A still from a fight between bots. `MOMENTS` has the names. */
export function moment(name: string, quality: 'low' | 'high' = 'high'): string {
  if (!Object.hasOwn(MOMENTS, name)) throw new RangeError(`There is no moment called "${name}"`);
  const { graphics, world } = openWorld(quality);
  graphics.fit();
  const scene = playTo(
    MOMENTS[name],
    quality,
    (fight) => new FightScene(world, fight, BARE_COMFORT, graphics.flashes),
  );
  graphics.draw({ seconds: SECONDS_PER_TICK, elapsed: 0 });
  const picture = graphics.renderer.domElement.toDataURL().split(',')[1];
  scene.dispose();
  world.dispose();
  graphics.renderer.forceContextLoss();
  return picture;
}
