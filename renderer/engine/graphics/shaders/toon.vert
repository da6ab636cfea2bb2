#include <common>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>

#ifdef IMPORTED
uniform vec3 uPaint;
uniform mat3 uSkinFit;
#else
attribute vec3 paint;
// How much it shines, and how far it sways.
attribute vec2 finish;
#endif
varying vec3 vWorld, vNormal, vLamplight;
varying vec4 vPaint, vHaze;
#if defined(FOLIAGE) || defined(TEXTURED)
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
  #ifdef IMPORTED
  // Our own meshes are made, or skinned, in the world's space. A player's has a space of its own.
  transformed = (modelMatrix * vec4(transformed, 1.)).xyz;
  objectNormal = normalize((vec4(transformedNormal, 0.) * viewMatrix).xyz);
  vec3 paint = uPaint;
  vec2 finish = vec2(0.);
  #endif
  #if defined(USE_COLOR) || defined(USE_COLOR_ALPHA)
  paint *= color.rgb;
  #endif
  #ifdef TEXTURED
  vUv = (uSkinFit * vec3(uv, 1.)).xy;
  #endif
  vec4 worldPosition = vec4(transformed, 1.);
  #include <shadowmap_vertex>

  vWorld = transformed;
  vNormal = objectNormal;
  vPaint = vec4(paint, finish.x);
  vHaze = hazeAt(transformed);
  vLamplight = vec3(0.);
  #ifndef DISTANT
  for (int lamp = 0; lamp < LAMP_COUNT; lamp++) {
    vec3 way = uLamps[lamp].xyz - transformed;
    vLamplight += uLamp * uLamps[lamp].w / pow(1. + dot(way, way) * .6, 1.6);
  }
  #endif
  #ifdef FOLIAGE
  vUv = uv;
  #endif
}
