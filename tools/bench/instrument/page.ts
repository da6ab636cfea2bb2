// Runs in the game's page before it loads. It knows the game only as a player does, by its keys, its
// buttons and its pixels, so it measures every mode, and any build, in the same way.

import { Random } from '../../../game/core/random';
import { TICKS_PER_SECOND } from '../../../game/core/time';

const TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND;

const SLOWEST_MILLISECONDS = 200;

/** What the player does, over and over: holds a key for half the time, or clicks what is there. */
export type Habit = { readonly everyFrames: number } & (
  | { readonly key: string }
  | { readonly click: string; readonly label?: string }
);

const realRequestFrame = requestAnimationFrame.bind(window);
const due: FrameRequestCallback[] = [];
let now = 0;
let frameCount = 0;
let habits: readonly Habit[] = [];
let idleFrames: ReturnType<typeof setInterval>;
const random = new Random(0);
let gl: WebGL2RenderingContext;

function runFrame(milliseconds: number): void {
  now += milliseconds;
  for (const callback of due.splice(0)) callback(now);
  random.state = frameCount;
}

export function setKey(code: string, isDown: boolean): void {
  const event = new KeyboardEvent(isDown ? 'keydown' : 'keyup', {
    code,
    bubbles: true,
    cancelable: true,
  });
  (document.activeElement ?? document.body).dispatchEvent(event);
}

function keepHabit(habit: Habit): void {
  const phase = frameCount % habit.everyFrames;
  if ('key' in habit) {
    if (phase === 0 || phase === habit.everyFrames / 2) setKey(habit.key, phase === 0);
  } else if (phase === 0) {
    [...document.querySelectorAll<HTMLElement>(habit.click)]
      .find(({ textContent }) => textContent?.startsWith(habit.label ?? ''))
      ?.click();
  }
}

/** However long it takes, a frame is one tick, so every machine is shown the same fight. */
function playFrame(): void {
  for (const habit of habits) keepHabit(habit);
  frameCount++;
  runFrame(TICK_MILLISECONDS);
}

/** Takes over the clock, which then stands still between the calls below. */
export function takeClock(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string, options: unknown) {
      const context = getContext.call(this, kind, options);
      if (context instanceof WebGL2RenderingContext) gl ??= context;
      return context;
    },
  });
  window.requestAnimationFrame = (callback) => due.push(callback);
  idleFrames = setInterval(() => runFrame(0), TICK_MILLISECONDS);
}

export function fixSeeds(): void {
  Object.assign(crypto, { getRandomValues: (array: Uint32Array) => array.fill(1) });
  Math.random = () => {
    // While a scene loads, what one task draws must not depend on which tasks ran before it.
    if (frameCount === 0) queueMicrotask(() => Object.assign(random, { state: 0 }));
    return random.fraction();
  };
}

/** From here on, frames come only when asked for. They fall midway between ticks, as on average they do. */
export function begin(playerHabits: readonly Habit[]): void {
  clearInterval(idleFrames);
  habits = playerHabits;
  runFrame(TICK_MILLISECONDS / 2);
}

/** One frame for each of the display's, with its style, layout and paint. Each leaves a mark. */
export function playInRealFrames(frames: number): Promise<void> {
  const end = frameCount + frames;
  return new Promise((resolve, reject) => {
    setTimeout(
      () => reject(new Error('The display stopped giving frames')),
      frames * SLOWEST_MILLISECONDS,
    );
    realRequestFrame(function play() {
      console.timeStamp('frame');
      playFrame();
      if (frameCount < end) realRequestFrame(play);
      else resolve();
    });
  });
}

/** Every call that gives no answer is dropped, for good. */
export function dropGl(): void {
  const members = Object.getOwnPropertyDescriptors(WebGL2RenderingContext.prototype);
  for (const [name, { value }] of Object.entries(members)) {
    const isCommand =
      typeof value === 'function' && !/^(get|create|check|is|constructor)/.test(name);
    if (isCommand) Reflect.set(gl, name, () => {});
  }
}

/** Runs the fight on quickly, with nothing drawn. */
export async function skip(frames: number): Promise<void> {
  Object.assign(window, { isBlind: true });
  for (let frame = 0; frame < frames; frame++) {
    playFrame();
    // The HUD renders between frames.
    await new Promise((resolve) => setTimeout(resolve));
  }
  Object.assign(window, { isBlind: false });
}

/** Reading a pixel waits until all that was asked for is drawn. */
function timeToFinish(context: WebGL2RenderingContext, draw: () => void): number {
  const finish = () =>
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
  finish();
  const start = performance.now();
  draw();
  finish();
  return performance.now() - start;
}

/** One smoothly sampled texture over a canvas as large as the window. */
function createQuad(): () => number {
  const size = { width: innerWidth, height: innerHeight };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const options = { alpha: false, antialias: false, depth: false };
  const quad = canvas.getContext('webgl2', options) as WebGL2RenderingContext;
  const program = quad.createProgram();
  const sources = {
    [quad.VERTEX_SHADER]: `out vec2 uv; void main() {
      uv = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(uv * 2. - 1., 0., 1.); }`,
    [quad.FRAGMENT_SHADER]: `precision mediump float; in vec2 uv; out vec4 colour;
      uniform sampler2D picture; void main() { colour = texture(picture, uv); }`,
  };
  for (const [type, source] of Object.entries(sources)) {
    const shader = quad.createShader(Number(type)) as WebGLShader;
    quad.shaderSource(shader, `#version 300 es\n${source}`);
    quad.compileShader(shader);
    quad.attachShader(program, shader);
  }
  quad.linkProgram(program);
  quad.useProgram(program);
  quad.bindTexture(quad.TEXTURE_2D, quad.createTexture());
  quad.texStorage2D(quad.TEXTURE_2D, 1, quad.RGBA8, size.width, size.height);
  quad.texParameteri(quad.TEXTURE_2D, quad.TEXTURE_MIN_FILTER, quad.LINEAR);
  return () =>
    timeToFinish(quad, () => {
      quad.drawArrays(quad.TRIANGLE_STRIP, 0, 4);
      if (quad.getError() !== quad.NO_ERROR) throw new Error('The quad was not drawn');
    });
}

const TRIES = 3;

/** In milliseconds: the quickest of a few frames, and of a few quads, at each of many moments. */
export async function timeDrawing(moments: number, framesApart: number) {
  const timeQuad = createQuad();
  const quickest = (time: () => number) => Math.min(...Array.from({ length: TRIES }, time));
  const times: { frame: number; quad: number }[] = [];
  for (let moment = 0; moment < moments; moment++) {
    await skip(framesApart - TRIES);
    times.push({ frame: quickest(() => timeToFinish(gl, playFrame)), quad: quickest(timeQuad) });
  }
  return times;
}

/** A number for each of the next frames that changes with its pixels, or with which control is lit. */
export async function picturesAfter(key: string | null, frames: number): Promise<string[]> {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const pixels = new Uint32Array(width * height);
  const pictures: string[] = [];
  for (let frame = 0; frame <= frames; frame++) {
    if (key && frame === 1) setKey(key, true);
    playFrame();
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    await Promise.resolve();
    const sum = pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0);
    pictures.push(`${sum} ${document.activeElement?.closest('button')?.textContent}`);
  }
  return pictures;
}

/** From now on, on the real clock: the longest task, and whether a progress bar has moved. */
export function watchTasks(): () => { longest: number; progressSteps: number } {
  let longest = 0;
  const steps = new Set<number>();
  const note = (entries: PerformanceEntryList) => {
    longest = Math.max(longest, ...entries.map(({ duration }) => duration));
  };
  const tasks = new PerformanceObserver((list) => note(list.getEntries()));
  tasks.observe({ type: 'longtask' });
  realRequestFrame(function look() {
    realRequestFrame(look);
    const bar = document.querySelector('progress');
    if (bar?.checkVisibility()) steps.add(bar.position);
  });
  return () => {
    note(tasks.takeRecords());
    return { longest, progressSteps: steps.size };
  };
}
