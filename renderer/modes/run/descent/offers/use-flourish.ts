import './flourish.css';
import { useApp } from '../../../../ui/app';

const RISE_MS = 380;
const FLIGHT_MS = 420;
const RISEN_SCALE = 1.25;

function ghostOf(icon: HTMLImageElement): HTMLElement {
  const { left, top, width } = icon.getBoundingClientRect();
  const ghost = document.createElement('div');
  ghost.className = 'relic-flourish';
  ghost.style.cssText = `left:${left}px;top:${top}px;width:${width}px`;
  ghost.style.setProperty('--hue', getComputedStyle(icon).getPropertyValue('--hue'));
  ghost.append(Object.assign(new Image(), { src: icon.src, alt: '' }));
  return ghost;
}

/** Into its place in the tray of whichever screen is up by now, or else away. */
function landing(ghost: HTMLElement, src: string): PropertyIndexedKeyframes {
  const held = [...document.querySelectorAll<HTMLImageElement>('.descent-status img')].find(
    (icon) => icon.src === src,
  );
  if (!held) return { opacity: 0, scale: RISEN_SCALE * 1.3 };
  const { left, top, width } = held.getBoundingClientRect();
  const inset = (width - ghost.offsetWidth) / 2;
  return {
    translate: `${left - ghost.offsetLeft + inset}px ${top - ghost.offsetTop + inset}px`,
    scale: width / ghost.offsetWidth,
  };
}

/**
 * Sends the shown offer's picture flying to the player. It flies outside the screen, which is
 * therefore free to close at the press.
 */
export function useFlourish(): () => void {
  const { settings } = useApp();
  return () => {
    const icon = document.querySelector<HTMLImageElement>('[data-shown="true"] .relic-icon');
    if (!icon || settings.reducesMotion) return;
    const ghost = document.body.appendChild(ghostOf(icon));
    const rise = ghost.animate(
      { scale: [1, RISEN_SCALE] },
      { duration: RISE_MS, easing: 'cubic-bezier(0.1, 1.4, 0.4, 1)', fill: 'forwards' },
    );
    rise.onfinish = () => {
      const flight = ghost.animate(landing(ghost, icon.src), {
        duration: FLIGHT_MS,
        easing: 'cubic-bezier(0.6, 0, 0.8, 0.6)',
      });
      flight.onfinish = flight.oncancel = () => ghost.remove();
    };
    rise.oncancel = () => ghost.remove();
  };
}
