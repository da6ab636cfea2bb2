#include <common>
#include <packing>
#include <lights_pars_begin>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>

varying vec3 vWorld, vNormal, vLamplight;
varying vec4 vPaint, vHaze;
#ifdef FIGURE
uniform vec4 uWash;
uniform float uOpacity;
#endif
#ifdef FOLIAGE
uniform sampler2D uLeaves;
varying vec2 vUv;
#endif

#ifdef TEXTURED
uniform sampler2D uSkin;
uniform float uCutOff;
varying vec2 vUv;
#endif

// Two soft steps. The first is reddened, so that the edge of the light looks warm.
vec3 ramp(float facing) {
  return vec3(.66, .52, .46) * smoothstep(-.02, .08, facing) + vec3(.34, .48, .54) * smoothstep(.28, .44, facing);
}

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
  // The sun falls off into blue away from the fight, like a stage light.
  lit *= mix(.3, 1.1, smoothstep(1.35, .35, length((vWorld.xz - uFocus.xy) * vec2(.85, 1.25)) / uFocus.z));
  #endif
  vec3 ambient = mix(uBounce, uSkylight, .5 + .5 * normal.y) * (1. + .22 * normal.z);
  vec3 colour = paint * (ambient + uSun * ramp(dot(normal, uSunward)) * lit + vLamplight);

  #ifdef FIGURE
  vec3 eye = normalize(cameraPosition - vWorld);
  // Fighters get a soft key from the camera's side that the set does not, so that they stand out.
  colour += paint * (uSun * .2 + .2) * smoothstep(.1, .45, dot(normal, normalize(eye + vec3(-.7, .6, 0.))));
  float rim = smoothstep(.52, .66, 1. - max(0., dot(normal, eye))) * smoothstep(-.1, .5, dot(normal, uSunward));
  colour += uSun * (paint * .8 + .16) * rim * (.45 + .6 * lit);
  float glint = smoothstep(.93, .96, dot(normal, normalize(eye + vec3(uSunward.x, .9, 0.))));
  colour += min(vPaint.a, 1.) * (paint * (glint * .9 + .12) + glint * .025);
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
