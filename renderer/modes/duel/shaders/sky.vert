varying vec3 vColour;

// A grid over the screen, from the horizon up. Its light is worked out at the corners alone.
void main() {
  vec2 screen = vec2(position.x, mix(-projectionMatrix[2].y - .02, 1., uv.y));
  vec3 world = seenAt(screen, 90., projectionMatrix);
  float cloud = clouds(world.xy * vec2(.035, .16) + vec2(uClock * .015, world.x * .012));
  vColour = exposed(glowTowards(world) * (.78 + .44 * cloud));
  gl_Position = vec4(screen, .99999, 1.);
}
