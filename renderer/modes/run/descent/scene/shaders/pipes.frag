// The timing bar. Each grade's pipes fill its window exactly. The quad's alpha is how far it has
// opened, and its detail is where the cursor is, from 0 to 1.
varying vec2 vLocal;
flat varying vec4 vSize;
flat varying vec4 vColour;

const vec3 GOLD = vec3(1.15, 0.82, 0.3);
const vec3 VIOLET = vec3(0.56, 0.45, 1.0);
const vec3 SLATE = vec3(0.27, 0.28, 0.45);
const float PIPE_UNITS = 0.3;
const float GAP_UNITS = 0.045;

void main() {
  float barLength = vSize.x * 2.0;
  float offset = abs(vLocal.x) / barLength;
  // Where its window begins and ends, and how tall its pipes are there.
  vec4 rank = offset < PERFECT ? vec4(0.0, PERFECT, 1.6, 1.3) : offset < GOOD ? vec4(PERFECT, GOOD, 1.2, 0.85) : vec4(GOOD, 0.5, 0.75, 0.3);
  vec3 metal = offset < PERFECT ? GOLD : offset < GOOD ? VIOLET : SLATE;

  float span = (rank.y - rank.x) * barLength;
  float count = max(1.0, floor(span / PIPE_UNITS + 0.5));
  float along = (floor((offset - rank.x) / (rank.y - rank.x) * count) + 0.5) / count;
  float middle = sign(vLocal.x) * mix(rank.x, rank.y, along);
  float nearness = 1.0 - smoothstep(0.0, 0.09, abs(0.5 + middle - vSize.w));
  vec2 size = vec2((span / count - GAP_UNITS) * 0.5, mix(rank.z, rank.w, along) * (1.0 + 0.12 * nearness) * vColour.a);
  vec2 p = vec2(vLocal.x - middle * barLength, vLocal.y);

  float foot = smoothstep(0.62, 1.0, -p.y / size.y);
  float d = box(p, vec2(size.x * (1.0 - 0.6 * foot), size.y), 0.03);
  float across = p.x / size.x;
  float lit = 1.05 - 0.3 * smoothstep(0.1, 0.5, across) + 0.12 * p.y / size.y;
  vec3 colour = metal * (lit + 0.5 * nearness) + 0.4 * fill((abs(across + 0.45) - 0.14) * size.x);
  colour += 0.25 * fill(abs(p.y - size.y + 0.1) - 0.035);
  vec2 lip = p + vec2(0.0, size.y * 0.5);
  float mouth = max(length(vec2(lip.x, max(lip.y - 0.06, 0.0) * 0.6)) - size.x * 0.55, -lip.y - 0.06);
  colour = mix(colour, (metal + 0.5) * nearness * 0.9, fill(mouth));

  vec3 halo = GOLD * 0.7 * glow(length(vLocal * vec2(1.0, 0.95)), vSize.y * 1.05);
  gl_FragColor = vec4(mix(halo, colour, fill(d)), fill(d)) * vColour.a;
}
