// Every number that is passed on costs for each triangle and each pixel. So the fast shaders light
// all that they can at the vertices, and leave to the pixels only what must keep a crisp edge.
#if defined(FAST) && !defined(IMPORTED)
  #define VERTEX_LIT
  // The colour in shadow, and what the light is multiplied by.
  varying vec3 vShade, vSunlit;
  #if defined(FIGURE)
    varying vec3 vNormal;
    // The way to the camera, and how much the figure shines.
    varying vec4 vEye;
  #elif !defined(FOLIAGE)
    varying float vFacing;
  #endif
#else
  varying vec3 vWorld, vNormal, vLamplight;
  varying vec4 vPaint, vHaze;
#endif
#if defined(FOLIAGE) || defined(TEXTURED)
  varying vec2 vUv;
#endif
