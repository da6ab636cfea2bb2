import { lerp } from '../../../../../game/core/maths';
import type { Battle, BattleEvent } from '../../../../../game/run/descent/battle';
import type { Graphics } from '../../../../engine/graphics/graphics';
import { type Rgb, rgb } from '../../../../engine/graphics/palette';
import { Air, FIRELIGHT, GHOSTLIGHT } from './air';
import { ARENA_HALF_HEIGHT } from './atlas';
import { ALTAR_CANDLES, BRAZIER, CHANDELIER_CANDLES, CRYPT_CANDLES } from './layout';
import { approach, scatter, waver } from './motion';
import { CRYPT_ATLAS } from './parts';
import { Room } from './room';
import { Sprites, UNTINTED } from './sprites';
import type { StageArt } from './stage-art';

const { parts } = CRYPT_ATLAS;

const HOOK = { x: 484, y: -548 };
const BANNER_XS = [340, 690];
const BANNER_TOP = -560;
const TONGUE_XS = [-17, 17, 0];
const BATS = 7;
const BAT_FLIGHT_SECONDS = 2.2;
const COLD_MIST = rgb('#3ac8b8');
const RED_MIST = rgb('#e0405a');
const GILT: Rgb = [1.45, 1.05, 0.55];

/** The room of ordinary battles. A champion's is red, and its fires stand taller. */
export class CryptStage {
  readonly room: Room;
  readonly back: Sprites;
  readonly front: Sprites;
  private readonly air: Air;
  /** How hard the hangings have been shaken, and how long ago the bats were put up. */
  private jolt = 0;
  private sinceBats = 0;
  private light = 1;
  private redness = 0;

  constructor(
    graphics: Graphics,
    art: StageArt,
    private readonly isGrand: boolean,
  ) {
    this.room = new Room(graphics, isGrand ? art.redCrypt : art.crypt);
    this.back = new Sprites(CRYPT_ATLAS, art.fittings);
    this.front = new Sprites(CRYPT_ATLAS, art.fittings);
    this.air = new Air(this.back, parts);
  }

  react(event: BattleEvent): void {
    const { air } = this;
    if (event.kind === 'hit') {
      air.flare = 0.3;
      air.gust = 0.9;
      this.redness = 1;
    } else if (event.kind === 'struck' && event.result.grade !== 'miss') {
      air.flare = event.result.grade === 'perfect' ? 2.6 : 1.9;
      this.jolt = 1;
      if (event.result.grade === 'perfect') this.putUpBats();
    } else if (event.kind === 'phaseShifted' || event.kind === 'won') {
      air.flare = 2.6;
      this.jolt = 1;
      this.putUpBats();
    }
  }

  draw(battle: Battle, seconds: number, isCalm: boolean): void {
    const { back, front, air, isGrand } = this;
    this.settle(battle, seconds, isCalm);
    for (let side = -1; side <= 1; side += 2) {
      back.frame(side);
      this.drawBanners(side);
      air.drawFlames(CRYPT_CANDLES, side);
      air.drawFlames(ALTAR_CANDLES, side, !isGrand);
      air.drawMist(isGrand ? RED_MIST : COLD_MIST, side);
      if (isGrand) this.drawBrazier(side);
      this.drawChandelier(side);
      front.frame(side);
      front.paint(isGrand ? GILT : UNTINTED);
      front.add(parts.rail, 0, -ARENA_HALF_HEIGHT);
    }
    air.drawVanitas();
    air.drawDust(isGrand ? FIRELIGHT : GHOSTLIGHT, isGrand ? 0.14 : 0.05);
    if (!isCalm && this.sinceBats < BAT_FLIGHT_SECONDS) this.drawBats();
  }

  private putUpBats(): void {
    if (this.sinceBats > BAT_FLIGHT_SECONDS) this.sinceBats = 0;
  }

  private settle({ state }: Battle, seconds: number, isCalm: boolean): void {
    const { air } = this;
    const isLost = state.step.kind === 'lost';
    if (!isCalm) air.time += seconds;
    air.flare = approach(air.flare, isLost ? 0 : this.isGrand ? 1.4 : 1, 2.2, seconds);
    air.gust = isCalm ? 0 : approach(air.gust, 0, 3, seconds);
    this.jolt = isCalm ? 0 : approach(this.jolt, 0, 0.9, seconds);
    this.sinceBats += seconds;
    this.redness = approach(this.redness, 0, 2.5, seconds);
    const light = isLost
      ? 0.45
      : lerp(1, air.flare, 0.12) - (state.step.kind === 'dodge' ? 0.08 : 0);
    this.light = approach(this.light, light, 7, seconds);
    const cooled = this.light * (1 - this.redness * 0.2);
    this.room.illuminate(this.light, cooled);
  }

  private drawBanners(side: number): void {
    const { back, air, jolt } = this;
    back.paint();
    for (let index = 0; index < BANNER_XS.length; index++) {
      const sway = waver(air.time, 0.22, index + side * 2) * 0.025;
      const flap = Math.sin(air.time * 6 + index) * jolt * 0.05;
      back.add(parts.banner, BANNER_XS[index], BANNER_TOP, 0, 0.9, 1, sway + flap);
    }
  }

  private drawBrazier(side: number): void {
    const { back, air } = this;
    back.shine(FIRELIGHT, air.flare * 0.4);
    back.add(parts.glow, BRAZIER.x, BRAZIER.y - 30, 0, 3);
    back.paint();
    for (let tongue = 0; tongue < TONGUE_XS.length; tongue++) {
      const x = TONGUE_XS[tongue];
      const height = (x ? 0.5 : 0.8) * air.flare * (1 + waver(air.time, 2.2, tongue + side) * 0.15);
      const lean = waver(air.time, 1.3, tongue - side) * 0.15 - air.gust;
      back.add(parts.plume, BRAZIER.x + x, BRAZIER.y + 2, 0, 1, height, lean);
    }
  }

  private drawChandelier(side: number): void {
    const { back, air } = this;
    const swing = Math.sin(air.time * 1.7 + side) * (0.035 + this.jolt * 0.13);
    back.frame(side, HOOK.x * side, HOOK.y + side * 14, swing);
    back.paint();
    back.add(parts.chain, 0, -136);
    back.add(parts.chain, 0, 4);
    back.add(parts.chandelier, 0, 0);
    air.drawFlames(CHANDELIER_CANDLES, side + 3);
  }

  private drawBats(): void {
    const { back, sinceBats } = this;
    const flown = sinceBats / BAT_FLIGHT_SECONDS;
    back.paint(UNTINTED, Math.min(1, flown * 8, (1 - flown) * 8));
    for (let bat = 0; bat < BATS; bat++) {
      const x = (bat % 2 ? 1 : -1) * (90 + flown * lerp(380, 760, scatter(bat)));
      const y =
        -280 - scatter(bat + 9) * 90 - flown * flown * 200 + waver(sinceBats, 1.4, bat) * 14;
      const size = 0.7 + flown;
      back.add(parts.bat, x, y, 0, size, size * Math.sin(sinceBats * 26 + bat * 2));
    }
  }
}
