// Takes the place of three's `skinbase_vertex`. No vertex of our own figures has more than two bones.
#ifdef USE_SKINNING
  mat4 boneMatX = getBoneMatrix(skinIndex.x), boneMatY = getBoneMatrix(skinIndex.y);
  const mat4 boneMatZ = mat4(0.), boneMatW = mat4(0.);
#endif
