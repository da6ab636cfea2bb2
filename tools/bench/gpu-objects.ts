// Runs in a page, before any WebGL context is made.

const KINDS = [
  'Buffer',
  'Texture',
  'Program',
  'Shader',
  'VertexArray',
  'Framebuffer',
  'Renderbuffer',
];

type Methods = Record<string, (...args: unknown[]) => unknown>;

export function after(
  prototype: object,
  name: string,
  hook: (result: unknown, args: unknown[]) => void,
): void {
  const methods = prototype as Methods;
  const original = methods[name];
  methods[name] = function (this: unknown, ...args) {
    const result = original.apply(this, args);
    hook(result, args);
    return result;
  };
}

const alive = new Set<unknown>();
let compiled = 0;

for (const kind of KINDS) {
  after(WebGL2RenderingContext.prototype, `create${kind}`, (made) => alive.add(made));
  after(WebGL2RenderingContext.prototype, `delete${kind}`, (_, [deleted]) => alive.delete(deleted));
}
after(WebGL2RenderingContext.prototype, 'compileShader', () => compiled++);

export function gpuObjects(): number {
  return alive.size;
}

export function shadersCompiled(): number {
  return compiled;
}
