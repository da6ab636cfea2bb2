// Harmless signs and ornaments. With a detail above zero, only an outline of that width is drawn.
// With PLAIN, it knows only whole discs, halos, tails, links and boxes.
uniform vec2 uHalf;
varying vec2 vLocal;
varying vec2 vWorld;
flat varying float vShape;
flat varying vec4 vSize;
flat varying vec4 vColour;

const float TAU = 6.2832;

float arrow(vec2 p, float size) {
  float head = max((p.x + abs(p.y) - size) * 0.7071, -p.x);
  return min(head, box(p + vec2(size * 0.4, 0.0), size * vec2(0.5, 0.36), 0.0));
}

float stem(vec2 p, float height) {
  float fall = clamp((height - p.y) / (height * 1.35), 0.0, 1.0);
  float bow = 0.27 * sin(fall * 2.1) * smoothstep(0.0, 0.5, fall + 0.12);
  float flag = max(abs(p.x - bow + 0.03) - 0.085 * (1.0 - fall * fall), abs(p.y - height * 0.325) - height * 0.675);
  return min(box(p + vec2(0.03, 0.0), vec2(0.026, height), 0.0), max(flag * 0.7, -p.x - 0.05));
}

float star(vec2 p, float size) {
  vec2 q = abs(p);
  return (min(q.x * 3.0 + q.y, q.x + q.y * 3.0) - size) * 0.316;
}

float crescent(vec2 p, vec2 size) {
  vec2 q = p / size;
  return max(length(q) - 1.0, 1.12 - length(q + vec2(0.5, 0.0))) * min(size.x, size.y);
}

// One tongue of fire, from a round root at the origin. It curls more towards its tip.
float tongue(vec2 p, float reach, float radius) {
  float along = clamp(p.x / reach, 0.0, 1.0);
  float across = abs(p.y - radius * 0.4 * along * sin(along * 6.5));
  float side = max(across - radius * (1.0 - along * along * (2.0 - along)), p.x - reach);
  return p.x < 0.0 ? length(p) - radius : side;
}

float flame(vec2 p, vec2 size) {
  vec2 root = vec2(p.x + size.x - size.y * 0.8, p.y);
  vec2 side = vec2(root.x - size.y * 0.1, abs(root.y) - size.y * 0.42 - max(root.x, 0.0) * 0.3);
  float middle = tongue(root, size.x * 2.0 - size.y * 0.8, size.y * 0.78);
  return min(middle, tongue(side, size.x * (p.y > 0.0 ? 0.95 : 0.7), size.y * 0.36));
}

float outlineOf(float shape, vec2 p) {
  if (shape == BOX) return box(p, vSize.xy, min(0.07, min(vSize.x, vSize.y)));
#ifndef PLAIN
  if (shape == ARROW) return arrow(p, vSize.x);
  if (shape == STEM) return stem(p, vSize.y);
  if (shape == STAR) return star(p, vSize.x);
  if (shape == CRESCENT) return crescent(p, vSize.xy);
  if (shape == FLAME) return flame(p, vSize.xy);
#endif
  float reach = max(length(p / vSize.xy), 0.001);
  return (reach - 1.0) * reach / max(length(p / (vSize.xy * vSize.xy)), 0.001);
}

void main() {
  vec2 p = vLocal;
  float shape = floor(vShape);
  float d = outlineOf(shape, p);
  float depth = -d / min(vSize.x, vSize.y);
  if (vSize.w > 0.0) d = abs(d) - 0.5 * vSize.w;
  vec3 halo = vColour.rgb * 0.5 * glow(max(d, 0.0), vSize.z + 0.0001);
#ifdef PLAIN
  vec4 colour = vec4(mix(halo, vColour.rgb, fill(d)), fill(d));
#else
  // A disc's fraction is the share of it that is left out, going round from the way that it faces.
  float shown = step(fract(vShape), 0.5 - atan(p.y, -p.x) / TAU + 0.0001);

  bool isGem = shape >= STAR && vSize.w == 0.0;
  float heart = shape == FLAME ? 0.7 * smoothstep(0.4, 0.45, depth) : 0.8 * smoothstep(0.06, 0.16, depth);
  vec3 paint = mix(vColour.rgb, vec3(1.0, 0.98, 0.85), isGem ? heart : 0.0);
  if (shape == COIN) paint = vColour.rgb * (1.0 - 0.35 * step(abs(depth - 0.26), 0.06)) + 0.3 * step(abs(p.x + p.y), vSize.x * 0.25);
  float keyline = isGem ? 0.8 * fill(d - 0.04) : 0.0;
  vec4 colour = vec4(mix(halo * (1.0 - keyline), paint, fill(d)), max(fill(d), keyline)) * shown;
#endif

  float inward = 1.0 - length(p / vSize.xy);
  float soft = smoothstep(0.0, 1.0, inward);
  if (shape == HALO) colour = vec4(vColour.rgb * soft * (0.4 + 0.6 * soft), 0.0);
  // A tail or a link tapers to its detail, as a share of its width.
  float along = mix(vSize.w, 1.0, clamp(0.5 + 0.5 * p.x / vSize.x, 0.0, 1.0));
  if (shape == TAIL) colour = vec4(vColour.rgb * along * fill(abs(p.y) - vSize.y * along) * step(abs(p.x), vSize.x), 0.0);
  float offSpine = length(vec2(max(abs(p.x) - vSize.x, 0.0), p.y));
  if (shape == LINK) colour = vec4(vColour.rgb, 1.0) * fill(offSpine - vSize.y * along);

  vec2 outside = abs(vWorld) - uHalf;
  gl_FragColor = colour * vColour.a * fill(max(outside.x, outside.y));
}
