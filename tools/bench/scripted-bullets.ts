import { NO_INPUT } from '../../game/core/input-frame';
import { TICKS_PER_SECOND } from '../../game/core/time';
import { tryOut } from '../../game/run/bulletml/try-out';
import { BUTTON } from '../../game/run/fight';
import { importedSetup, PLAIN_ENTRANT } from '../../game/run/progress/training';
import { stepFight } from '../../game/run/rules/step-fight';
import { createFight } from '../../game/run/simulation/create-fight';
import { type Measurement, median } from '../support/report';

const TICKS = 200;
const ROUNDS = 9;
const FRAME_MS = 1000 / TICKS_PER_SECOND;

/** Every bullet turns and changes speed in every tick, and takes new orders about every tenth. */
function swarm(count: number): string {
  return `<bulletml>
    <action label="top"><repeat><times>10</times><action>
      <repeat><times>${count / 10}</times><action>
        <fire><direction>$rand * 360</direction><bulletRef label="bee"/></fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat></action>
    <bullet label="bee"><action><repeat><times>999</times><action>
      <changeDirection><direction type="sequence">4</direction><term>15</term></changeDirection>
      <changeSpeed><speed>0.5 + $rand</speed><term>15</term></changeSpeed>
      <wait>5 + $rand * 10</wait>
    </action></repeat></action></bullet>
  </bulletml>`;
}

function millisecondsPerTick(count: number): number {
  const { imported } = tryOut('swarm', swarm(count), 0.5);
  const fight = createFight(importedSetup(PLAIN_ENTRANT, imported, 1));
  const { bullets, wave } = fight.state;
  for (let tick = 0; tick < TICKS && bullets.count < count; tick++)
    stepFight(fight, { ...NO_INPUT, pressed: BUTTON.act });
  const startedAt = performance.now();
  for (let tick = 0; tick < TICKS; tick++) stepFight(fight, NO_INPUT);
  const milliseconds = (performance.now() - startedAt) / TICKS;
  const scripted = bullets.threads.slice(0, bullets.count).filter(Boolean).length;
  if (scripted < count || wave.hits > 0) throw new Error('The wave was not the one meant');
  return milliseconds;
}

export function measureScriptedBullets(): Measurement[] {
  const rounds = Array.from({ length: ROUNDS }, () => [2000, 10_000].map(millisecondsPerTick));
  const [few, many] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
  return [
    {
      name: '10,000 scripted bullets, share of a frame',
      value: many / FRAME_MS,
      atMost: 0.1,
      detail: `${many.toFixed(2)} ms a tick, and ${few.toFixed(3)} ms for 2,000`,
    },
  ];
}
