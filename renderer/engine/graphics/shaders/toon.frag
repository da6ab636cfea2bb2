#include <common>
#include <packing>
#include <lights_pars_begin>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>

#ifdef FIGURE
uniform vec4 uWash;
uniform float uOpacity;
#endif
#ifdef FOLIAGE
uniform sampler2D uLeaves;
#endif

#ifdef TEXTURED
uniform sampler2D uSkin;
uniform float uCutOff;
#endif

// Two soft steps. The first is reddened, so that the edge of the light looks warm.
vec3 ramp(float facing) {
  return vec3(.66, .52, .46) * smoothstep(-.02, .08, facing) + vec3(.34, .48, .54) * smoothstep(.28, .44, facing);
}

// Fighters get a soft key from the camera's side that the set does not, a rim and a glint.
vec3 figureLight(vec3 paint, vec3 normal, vec3 eye, float shine, float lit) {
  float key = smoothstep(.1, .45, dot(normal, normalize(eye + vec3(-.7, .6, 0.))));
  float rim = smoothstep(.52, .66, 1. - max(0., dot(normal, eye))) * smoothstep(-.1, .5, dot(normal, uSunward));
  float glint = smoothstep(.93, .96, dot(normal, normalize(eye + vec3(uSunward.x, .9, 0.))));
  return paint * (uSun * .2 + .2) * key
    + uSun * (paint * .8 + .16) * rim * (.45 + .6 * lit)
    + shine * (paint * (glint * .9 + .12) + glint * .025);
}

#ifdef VERTEX_LIT

void main() {
  float side = gl_FrontFacing ? 1. : -1.;
  #if defined(FOLIAGE)
    vec4 leaves = texture2D(uLeaves, vUv);
    if (leaves.a < .5) discard;
    gl_FragColor = vec4(vShade + vSunlit * leaves.rgb, 1.);
  #elif defined(FIGURE)
    vec3 normal = normalize(vNormal) * side;
    vec3 colour = vShade + vSunlit * (ambientAt(normal) + uSun * ramp(dot(normal, uSunward)));
    colour += figureLight(vSunlit, normal, vEye.xyz, vEye.w, 1.);
    gl_FragColor = vec4(mix(colour, uWash.rgb, uWash.a), uOpacity);
  #else
    gl_FragColor = vec4(vShade + vSunlit * ramp(vFacing * side), 1.);
  #endif
}

#else

void main() {
  vec3 paint = vPaint.rgb;
  vec3 normal = normalize(vNormal) * (gl_FrontFacing ? 1. : -1.);
  float opacity = 1.;
  float unshadowed = getShadowMask();
  float lit = unshadowed;

  #ifdef TEXTURED
  vec4 skin = texture2D(uSkin, vUv);
  if (skin.a < uCutOff) discard;
  paint *= skin.rgb;
  #endif

  #ifdef FOLIAGE
  vec4 leaves = texture2D(uLeaves, vUv);
  if (leaves.a < .5) discard;
  // Petals pass light, so they never go as dark as a solid would.
  vec3 colour = paint * leaves.rgb * (uSkylight * 1.25 + uSun * (.2 + .36 * lit) + vLamplight);
  #else

  #if !defined(FIGURE) && NUM_DIR_LIGHT_SHADOWS > 0
  vec2 grain = vWorld.xz + vWorld.y * vec2(.3, 1.);
  paint *= .62 + .76 * clouds(grain * 1.7) * (.84 + .32 * noise(grain * 24.));
  #endif

  #ifdef GROUND
  lit *= poolAt(vWorld);
  #endif
  vec3 colour = paint * (ambientAt(normal) + uSun * ramp(dot(normal, uSunward)) * lit + vLamplight);

  #ifdef FIGURE
  colour += figureLight(paint, normal, normalize(cameraPosition - vWorld), min(vPaint.a, 1.), lit);
  colour = mix(colour, uWash.rgb, uWash.a);
  opacity = uOpacity;
  #endif
  colour += max(vPaint.a - 1., 0.) * vPaint.rgb;
  #endif

  colour = mix(colour, vHaze.rgb, vHaze.a);
  if (uGale > 0.) {
    #if defined(FIGURE)
    colour = mix(colour, inkedFigure(colour, vWorld), uGale);
    #elif defined(GROUND)
    // The far hills are part of the ground.
    vec3 inked = vWorld.y > 1.5 ? inkedSet(colour * .3, vWorld) : inkedGround(paint, unshadowed, vWorld);
    colour = mix(colour, inked, uGale);
    #else
    colour = mix(colour, inkedSet(colour, vWorld), uGale);
    #endif
  }
  gl_FragColor = vec4(colour, opacity);
}

#endif
