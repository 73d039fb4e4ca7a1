export const SKY_VERTEX = `
  varying vec3 ray;
  void main() {
    ray = position;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

/** `clarity` is 1 where the sun and the distant hills can be seen, and otherwise 0. */
export const SKY_FRAGMENT = `
  uniform vec3 toSun, haze, zenith, cloudColour, hills;
  uniform float cloud, clarity, night;
  varying vec3 ray;

  float scatter(vec2 cell) {
    return fract(sin(dot(cell, vec2(41.3, 289.1))) * 4375.85);
  }
  float noise(vec2 at) {
    vec2 cell = floor(at), blend = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(scatter(cell), scatter(cell + vec2(1, 0)), blend.x),
               mix(scatter(cell + vec2(0, 1)), scatter(cell + vec2(1, 1)), blend.x), blend.y);
  }
  float billows(vec2 at) {
    float sum = 0.0;
    for (float weight = 0.5; weight > 0.02; weight *= 0.5) {
      sum += weight * noise(at);
      at = mat2(1.7, 1.1, -1.1, 1.7) * at + 7.0;
    }
    return sum;
  }
  vec3 withRidge(vec3 colour, vec3 look, float height, float nearness) {
    float crest = height * (billows(normalize(look.xy) * 3.0 + 40.0 * nearness) - 0.2);
    vec3 slope = mix(haze, hills, nearness * smoothstep(-0.01, 0.04, look.z));
    return mix(colour, slope, smoothstep(0.002, -0.002, look.z - crest));
  }
  void main() {
    vec3 look = normalize(ray);
    float up = max(look.z, 0.0), sunward = max(dot(look, toSun), 0.0);
    // Mixed as they are seen, or the blue would pass through lavender.
    vec3 colour = mix(sqrt(zenith), sqrt(haze), pow(1.0 - up, 4.0));
    colour *= colour;
    float sun = mix(0.25, 0.01, night) * pow(sunward, 24.0) + smoothstep(0.9994, 0.9997, sunward);
    colour += vec3(1.0, 0.9, 0.7) * sun * clarity;
    vec2 stars = 330.0 * look.xy / (1.0 + up);
    float star = smoothstep(0.994, 1.0, scatter(floor(stars))) * smoothstep(0.4, 0.1, length(fract(stars) - 0.5));
    colour += 0.5 * star * up * night * clarity;

    vec2 overhead = 1.9 * look.xy / (up + 0.16);
    float density = billows(overhead);
    float shade = clamp(0.86 + 1.3 * (density - billows(overhead * 0.96)), 0.62, 1.0);
    float cover = smoothstep(0.0, 0.11, density - 0.9 + 0.95 * cloud) * smoothstep(0.02, 0.2, up);
    colour = mix(colour, cloudColour * vec3(shade, shade, 0.3 + 0.7 * shade), 0.92 * cover);

    if (clarity > 0.0 && look.z < 0.2) {
      colour = withRidge(withRidge(colour, look, 0.24, 0.4), look, 0.14, 0.65);
    }
    // Only the cars' paint reflects what lies below the horizon.
    gl_FragColor = vec4(colour * mix(1.0, 0.25, smoothstep(0.1, 0.25, -look.z)), 1.0);
  }`;
