#include <common>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>

attribute vec3 paint;
// How much it shines, and how far it sways.
attribute vec2 finish;
varying vec3 vWorld, vNormal, vLamplight;
varying vec4 vPaint, vHaze;
#ifdef FOLIAGE
varying vec2 vUv;
#endif

void main() {
  #include <beginnormal_vertex>
  #include <skinbase_vertex>
  #include <skinnormal_vertex>
  #include <defaultnormal_vertex>
  #include <begin_vertex>
  #include <skinning_vertex>
  #ifndef FIGURE
  float gust = sin(uBlown * 2.2 - position.x * .9 + position.y * 2.1 + position.z * .6);
  transformed += finish.y * vec3(.5 * gust + uGale, 0., gust * (.7 + uGale));
  #endif
  #include <project_vertex>
  vec4 worldPosition = vec4(transformed, 1.);
  #include <shadowmap_vertex>

  vWorld = transformed;
  vNormal = objectNormal;
  vPaint = vec4(paint, finish.x);
  vHaze = hazeAt(transformed);
  vLamplight = vec3(0.);
  for (int lamp = 0; lamp < LAMP_COUNT; lamp++) {
    vec3 way = uLamps[lamp].xyz - transformed;
    vLamplight += uLamp * uLamps[lamp].w / pow(1. + dot(way, way) * .6, 1.6);
  }
  #ifdef FOLIAGE
  vUv = uv;
  #endif
}
