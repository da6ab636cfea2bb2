// Runs in the game's page. It compares each line of text with the pixels behind it.

export interface Line {
  readonly text: string;
  readonly ratio: number;
}

/** A spark may cross behind a word, so the worst twentieth of the pixels is let go. */
const WORST_SHARE = 0.05;

function luminance(channels: ArrayLike<number>): number {
  const linear = (index: number) => {
    const share = channels[index] / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}

function opacityOf(element: Element | null): number {
  return element ? Number(getComputedStyle(element).opacity) * opacityOf(element.parentElement) : 1;
}

function inkOf(element: Element): { colour: number[]; opacity: number } {
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(element).color;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return { colour: [red, green, blue], opacity: (alpha / 255) * opacityOf(element) };
}

function worstRatio(element: Element, { data }: ImageData): number {
  const { colour, opacity } = inkOf(element);
  const ratios = Array.from({ length: data.length / 4 }, (_, pixel) => {
    const behind = data.subarray(pixel * 4, pixel * 4 + 3);
    const shown = colour.map((value, index) => value * opacity + behind[index] * (1 - opacity));
    const [a, b] = [luminance(shown) + 0.05, luminance(behind) + 0.05];
    return Math.max(a / b, b / a);
  });
  return ratios.sort((a, b) => a - b)[Math.floor(ratios.length * WORST_SHARE)];
}

/** The top of a scrolled page, which is masked away where Duel's rail floats over it. */
function maskedPixelsOf(element: Element): number {
  const page = element.closest('.duel-page');
  if (!page) return 0;
  const { maskImage, scrollPaddingTop } = getComputedStyle(page);
  return maskImage === 'none' ? 0 : Math.min(page.scrollTop, Number.parseFloat(scrollPaddingTop));
}

/** Neither scrolled out of sight, nor under something else. */
function isInSight(element: Element, { left, right, top, bottom }: DOMRect): boolean {
  // Beyond a dialog, its backdrop answers for it, though nothing that is in it shows there.
  const dialog = element.closest('dialog')?.getBoundingClientRect();
  if (dialog && (top < dialog.top || bottom > dialog.bottom)) return false;
  if (top < maskedPixelsOf(element)) return false;
  return [top + 1, bottom - 1].every((y) => {
    const uppermost = document.elementFromPoint((left + right) / 2, y);
    return uppermost && (uppermost.contains(element) || element.contains(uppermost));
  });
}

/** `png` is the page with its letters left out. As in WCAG, disabled controls are exempt. */
export async function measure(png: number[]): Promise<Line[]> {
  const renderState = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = new OffscreenCanvas(renderState.width, renderState.height);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.drawImage(renderState, 0, 0);
  const root = document.querySelector('dialog[open]') ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const lines: Line[] = [];
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement as Element;
    const text = walker.currentNode.textContent?.trim();
    if (!text || element.closest('[aria-disabled="true"]') || opacityOf(element) === 0) continue;
    if (getComputedStyle(element).visibility === 'hidden') continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const box of range.getClientRects()) {
      if (box.width < 2 || !isInSight(element, box)) continue;
      const { left, top, width, height } = box;
      const behind = pen.getImageData(left, top + height * 0.3, width, height * 0.45);
      lines.push({ text, ratio: worstRatio(element, behind) });
    }
  }
  return lines;
}
