uniform vec2 uHalf;
uniform vec4 uAlarm; // a colour for the walls, and how strongly they take it
varying vec2 vWorld;

const vec3 CYAN = vec3(0.18, 0.89, 1.0);
const vec3 VIOLET = vec3(0.6, 0.42, 1.0);
const vec3 FLOOR = vec3(0.016, 0.018, 0.04);

void main() {
  vec2 p = vWorld;
  float d = box(p, uHalf, 0.16);
  float inside = fill(d);
  vec3 edge = mix(mix(CYAN, VIOLET, smoothstep(-5.0, 4.0, p.x - p.y * 0.4)), uAlarm.rgb, uAlarm.a);

  vec2 cell = 0.5 - abs(fract(p) - 0.5);
  vec3 colour = (FLOOR + VIOLET * 0.06 * stroke(min(cell.x, cell.y), 0.0)) * inside;
  colour += edge * glow(abs(d), 0.6 + uAlarm.a * inside) * mix(0.3, 0.16 + 0.2 * uAlarm.a, inside);
  colour = mix(colour, edge, stroke(d, 0.045));

  vec2 corner = uHalf - abs(p);
  float bracket = stroke(d - 0.14, 0.05) * fill(max(corner.x, corner.y) - 0.5);
  gl_FragColor = vec4(mix(colour, mix(edge, vec3(1.0), 0.45), bracket), inside);
}
