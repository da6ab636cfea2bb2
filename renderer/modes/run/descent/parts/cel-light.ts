import { createCanvas } from '../../../../engine/graphics/canvas';

export interface CelLight {
  /** Of its rim. */
  readonly colour: string;
  /** What a colour is multiplied by where the light does not reach. */
  readonly shade: string;
  /** From -1, behind the figure's back, through straight above, to 1, before its face. */
  readonly ahead: number;
}

/** In sheet units. The rim starts inside the ink, which keeps the outline sharp on a bright sky. */
const INK_WIDTH = 2.9;
const RIM_WIDTH = 3.2;
const SHADOW_WIDTH = 11;
/** In radians from straight above, how low the light can get. */
const LOWEST = 1.15;
const COMPASS = [0, 1, 2, 3, 4, 5].map((sixth) => (sixth * Math.PI) / 3);
const WARM_WHITE = '#fff0dc';

type Sheet = CanvasRenderingContext2D;

function copyOf({ canvas }: Sheet): Sheet {
  const copy = createCanvas(canvas.width, canvas.height);
  copy.drawImage(canvas, 0, 0);
  return copy;
}

function lay(onto: Sheet, sheet: Sheet, how: GlobalCompositeOperation, angle = 0, reach = 0) {
  onto.globalCompositeOperation = how;
  onto.drawImage(sheet.canvas, Math.sin(angle) * reach, -Math.cos(angle) * reach);
  onto.globalCompositeOperation = 'source-over';
}

function dyed(sheet: Sheet, style: string | CanvasGradient): Sheet {
  sheet.globalCompositeOperation = 'source-in';
  sheet.fillStyle = style;
  sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
  return sheet;
}

/** Lights a painted figure in hard bands, as the pictures round it are. `unit` is in pixels. */
export function celLight(figure: Sheet, { colour, shade, ahead }: CelLight, unit: number): void {
  const side = figure.canvas.height;
  const towards = ahead * LOWEST;
  const withinInk = copyOf(figure);
  for (const angle of COMPASS) lay(withinInk, figure, 'destination-in', angle, INK_WIDTH * unit);
  const edge = (reach: number) => {
    const band = copyOf(withinInk);
    lay(band, withinInk, 'destination-out', towards, -reach * unit);
    return band;
  };
  const ambient = figure.createLinearGradient(side * (0.5 + ahead / 4), 0, side / 2, side);
  ambient.addColorStop(0.55, WARM_WHITE);
  ambient.addColorStop(1, shade);
  const [shadow, rim] = [dyed(edge(-SHADOW_WIDTH), shade), dyed(edge(RIM_WIDTH), colour)];
  lay(figure, dyed(copyOf(withinInk), ambient), 'multiply');
  lay(figure, shadow, 'multiply');
  lay(figure, rim, 'source-atop');
}
