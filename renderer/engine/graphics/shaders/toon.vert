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

  vec4 haze = hazeAt(transformed);
  vec3 lamplight = vec3(0.);
  #ifndef DISTANT
    lamplight = lamplightAt(transformed);
  #endif
  #ifdef VERTEX_LIT
    vec3 seen = paint * (1. - haze.a);
    vec3 eye = normalize(cameraPosition - transformed);
    vShade = haze.rgb * haze.a;
    #if defined(FOLIAGE)
      vSunlit = seen * (uSkylight * 1.25 + uSun * .56 + lamplight);
    #elif defined(FIGURE)
      vShade += seen * (lamplight + max(finish.x - 1., 0.));
      vSunlit = seen;
      vNormal = objectNormal;
      vEye = vec4(eye, min(finish.x, 1.));
    #else
      // A sheet may be seen from behind. Just round the edge of a solid, it is still the front.
      vec3 outward = objectNormal * (dot(objectNormal, eye) < -.3 ? -1. : 1.);
      vShade += seen * (ambientAt(outward) + lamplight + max(finish.x - 1., 0.));
      vSunlit = seen * uSun;
      #ifdef GROUND
        vSunlit *= poolAt(transformed);
      #endif
      vFacing = dot(objectNormal, uSunward);
    #endif
  #else
    vWorld = transformed;
    vNormal = objectNormal;
    vPaint = vec4(paint, finish.x);
    vHaze = haze;
    vLamplight = lamplight;
  #endif
  #ifdef FOLIAGE
  vUv = uv;
  #endif
}
