import { assistsInUse } from '../../../../../game/core/assists';
import type { Descent } from '../../../../../game/run/descent/descent';
import { codeOf } from '../../../../../game/run/descent/progress/seed-code';
import { ruleAssists } from '../../../../platform/settings';
import { useApp } from '../../../../ui/app';
import { assistMarks } from '../../screens/assist-marks';

const FULL_SPEED_PERCENT = 100;

/** Which run this is. It marks the assists that have been used, and those that are about to be. */
export function RunLine({ descent }: { descent: Descent }) {
  const settings = useApp().settings.value;
  const ready = assistsInUse(ruleAssists(settings), settings.gameSpeed < FULL_SPEED_PERCENT);
  const assists = [...new Set([...descent.assists, ...ready])];
  return (
    <p class="map-run">
      <span>
        <b>Depth {descent.depth}</b> · Seed <code>{codeOf(descent)}</code>
      </span>
      {assists.length > 0 && <small>{assistMarks(assists)}</small>}
    </p>
  );
}
