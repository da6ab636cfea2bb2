#include <skinning_pars_vertex>

// The way to the light, across the picture; then, in metres, the rim's width and the reflection's depth.
uniform vec4 uRim;
// How bright the rim, the trims and the weapon's edge are, and how far a blow has lit the body.
uniform vec4 uGlow;
attribute vec3 paint;
varying vec3 vNormal, vPaint;
varying float vHeight;

void main() {
  #include <beginnormal_vertex>
  #include <skinbase_vertex>
  #include <skinnormal_vertex>
  #include <begin_vertex>
  #include <skinning_vertex>
  vNormal = objectNormal;
  vPaint = paint;
  vHeight = transformed.y;
  #ifdef RIM
  vec2 outward = normalize(objectNormal.xy + 1e-5);
  transformed.xy += outward * uRim.z * smoothstep(-.45 - uGlow.w * 2., .7, dot(outward, uRim.xy));
  transformed.z -= .02;
  #endif
  #ifdef REFLECTED
  transformed.y = -transformed.y;
  #endif
  #include <project_vertex>
}
