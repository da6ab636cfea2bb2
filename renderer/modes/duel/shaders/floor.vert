varying vec3 vDull, vBright;
varying vec2 vGround;

// A grid over the screen, from the horizon down, laid on the floor.
void main() {
  vec2 screen = vec2(position.x, mix(-1., -projectionMatrix[2].y - .006, uv.y));
  vec3 sight = seenAt(screen, 1., projectionMatrix) - cameraPosition;
  vec3 world = cameraPosition - sight * cameraPosition.y / sight.y;
  float distant = uv.y * uv.y * uv.y;
  // Polish draws the haze out towards the camera, which is what the legs are seen against.
  vec3 light = glowTowards(vec3(world.x, cameraPosition.y * mix(.42, 0., distant), world.z));
  vDull = exposed(light * mix(.42, .86, distant));
  vBright = exposed(light * mix(.72, .92, distant));
  vGround = world.xz;
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.);
}
