// How far across its band, how bright its lip, how much light it catches, and how far it sways.
attribute vec4 finish;
varying vec3 vColour, vLipColour;
varying vec2 vAcrossAndHeight;

void main() {
  vec3 world = (modelMatrix * vec4(position, 1.)).xyz;
  world.x += finish.w * sin(uClock * 1.1 + world.x * .8 + world.z);
  vec3 haze = glowTowards(world);
  // Mist lies thickest far off and low down, so that nothing behind a fighter is as dark as one.
  float mist = 1. - exp(min(0., world.z) * (.016 + .085 * exp(-max(0., world.y) * .6)));
  vec3 own = (uBody + uHeart * .7) * max(0., finish.z - 1.);
  vec3 light = haze * mix(mist, 1., min(finish.z, 1.)) + uFringe * .16 * finish.z * (1. - mist) + own;
  float glint = .5 + .5 * sin(world.x * .45 + world.y * .6 + world.z * .3 + uClock * .25);
  vColour = exposed(light);
  vLipColour = exposed(light + finish.y * (haze * .8 + (uBody + uHeart * .3) * (.1 + .7 * glint * glint * glint)));
  vAcrossAndHeight = vec2(finish.x, world.y);
  #ifdef REFLECTED
  world.y = -world.y;
  #endif
  gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.);
}
