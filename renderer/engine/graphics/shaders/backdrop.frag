uniform vec3 uLeft;
uniform vec3 uRight;
uniform vec4 uView; // left, bottom, width and height, in world units
uniform vec4 uLook; // focus x and y, radius, strength
uniform float uDrift;
varying vec2 vUv;

const vec3 INK = vec3(5.0, 6.0, 10.0) / 255.0;
const vec3 NAVY = vec3(0.14, 0.2, 0.66);
const vec3 PURPLE = vec3(0.38, 0.2, 0.62);
const float BAND = 1.9;

void main() {
  vec2 world = uView.xy + vUv * uView.zw;
  vec2 p = world - uLook.xy;
  vec2 screen = p / (0.5 * uView.zw);
  vec3 side = mix(uLeft, uRight, smoothstep(-0.35, 0.35, screen.x));
  float light = glow(length((abs(screen) - vec2(0.62, 0.0)) * vec2(1.0, 0.6)), 1.15) * uLook.w;
  vec3 colour = INK + mix(side, vec3(0.14, 0.14, 0.8), 0.62) * light * 0.24;

  // A two-unit grid with a small cross at each corner.
  vec2 cell = abs(mod(world, 2.0) - 1.0);
  float crossing = step(max(cell.x, cell.y), 0.09);
  float line = stroke(min(cell.x, cell.y), 0.0);
  colour += mix(NAVY, PURPLE, vUv.x) * line * (0.12 + 0.12 * light + 0.3 * crossing);

  // The soul's diamond, echoed outward as chevrons.
  float d = diamond(p, uLook.z);
  float band = mod(d - uDrift, BAND);
  float fade = smoothstep(-0.5, 0.0, d) * glow(max(d, 0.0), 13.0) * uLook.w;
  fade *= clamp(1.0 - abs(screen.y) * 0.95, 0.0, 1.0);
  float wash = (0.1 * glow(band, 1.8) + 0.075 * fill(band - 0.62)) * fill(0.04 - band);
  colour += side * fade * (0.42 * stroke(band - 0.04, 0.025) + wash);

  // Dither hides banding in the near-black ramps.
  colour += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
  gl_FragColor = vec4(colour, 1.0);
}
