// Three compiles a shader when it is first drawn with, and the page then waits for the GPU process.
// These do that work ahead, and wait without holding the page still.

import type { WebGLRenderer } from 'three';

const POLL_MILLISECONDS = 4;

/** Resolves once the GPU has done all that it was asked. A lost context has nothing left to do. */
export async function gpuIdle(renderer: WebGLRenderer): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  do await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
  gl.deleteSync(fence);
}

/** Runs `draw` with some of the renderer's methods replaced. */
function drawWith(
  renderer: WebGLRenderer,
  methods: Partial<WebGLRenderer>,
  draw: () => void,
): void {
  const { render, renderBufferDirect } = renderer;
  Object.assign(renderer, methods);
  try {
    draw();
  } finally {
    Object.assign(renderer, { render, renderBufferDirect });
  }
}

/** Compiles the shaders of every pass that `draw` would render, but for those of shadows. */
export async function compilePasses(renderer: WebGLRenderer, draw: () => void): Promise<void> {
  drawWith(renderer, { render: (scene, camera) => void renderer.compile(scene, camera) }, draw);
  // Three deletes them on a program's first use, which may never come. The program still works.
  for (const { vertexShader, fragmentShader } of renderer.info.programs ?? []) {
    renderer.getContext().deleteShader(vertexShader);
    renderer.getContext().deleteShader(fragmentShader);
  }
  await gpuIdle(renderer);
  // A driver may compile on threads of its own, which no fence waits for.
  const programs = (renderer.info.programs ?? []) as unknown as { isReady(): boolean }[];
  while (!programs.every((program) => program.isReady()) && !renderer.getContext().isContextLost())
    await gpuIdle(renderer);
}

/** Makes and clears every pass's target. A shader's first use would otherwise wait behind that. */
export function allocateTargets(renderer: WebGLRenderer, draw: () => void): Promise<void> {
  drawWith(renderer, { renderBufferDirect() {} }, draw);
  return gpuIdle(renderer);
}

/**
 * Draws with one material at a time that is not yet in `seen`, and yields after each. That uploads
 * its meshes, compiles a shadow's shader, and lets the driver finish what it leaves until first use.
 */
export async function* drawEachMaterial(
  renderer: WebGLRenderer,
  draw: () => void,
  seen: Set<string>,
): AsyncGenerator<void> {
  const { renderBufferDirect } = renderer;
  for (let before = -1; seen.size > before; ) {
    before = seen.size;
    const drawIfFirstNew: typeof renderBufferDirect = (...args) => {
      const [, , , material] = args;
      const key = `${Reflect.get(material, 'id')} ${material.defines?.FAST}`;
      if (seen.size > before || seen.has(key)) return;
      seen.add(key);
      renderBufferDirect.apply(renderer, args);
    };
    drawWith(renderer, { renderBufferDirect: drawIfFirstNew }, draw);
    await gpuIdle(renderer);
    yield;
  }
}
