#include <skinning_pars_vertex>

// In 720ths of the screen's height, at five metres. It thins with distance, but not to nothing.
const float WIDTH = 1.6;

void main() {
  #include <beginnormal_vertex>
  #include <skinbase_vertex>
  #include <skinnormal_vertex>
  #include <begin_vertex>
  #include <skinning_vertex>
  #include <project_vertex>
  vec2 outward = normalize((normalMatrix * objectNormal).xy + 1e-5);
  vec4 behind = projectionMatrix * (mvPosition - vec4(0., 0., .03, 0.));
  float width = WIDTH * (1. + .7 * uGale) * clamp(5. / gl_Position.w, .65, 1.2) / 360.;
  gl_Position.z = behind.z / behind.w * gl_Position.w;
  gl_Position.xy += outward * width * vec2(uPixels.y / uPixels.x, 1.) * gl_Position.w;
}
