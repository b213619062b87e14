// Draws shapes without a browser, and degrades them as video and JPEG do.

export const mix = (from, to, amount) => from.map((channel, index) => channel + (to[index] - channel) * amount);

export function ofHue(degrees, saturation, value) {
  const channel = (offset) => {
    const sixths = (offset + 6 + degrees / 60) % 6;
    return 255 * value * (1 - saturation * Math.max(0, Math.min(sixths, 4 - sixths, 1)));
  };
  return [5, 3, 1].map(channel);
}

export function createCanvas(width, height, color) {
  const data = new Uint8ClampedArray(4 * width * height);
  new Uint32Array(data.buffer).fill(new Uint32Array(new Uint8ClampedArray([...color, 255]).buffer)[0]);

  /** `outside` gives a point's distance outside the shape, which is negative within it. */
  function shape(x, y, across, down, color, outside) {
    for (let row = Math.max(0, Math.floor(y - down)); row < Math.min(height, y + down); row++) {
      for (let column = Math.max(0, Math.floor(x - across)); column < Math.min(width, x + across); column++) {
        const cover = Math.max(0, Math.min(1, 0.5 - outside(Math.abs(column + 0.5 - x), Math.abs(row + 0.5 - y))));
        const at = 4 * (row * width + column);
        for (let channel = 0; channel < 3; channel++)
          data[at + channel] += (color[channel] - data[at + channel]) * cover;
      }
    }
  }

  return {
    picture: { width, height, data },
    /** `x` and `y` are a shape's middle, and `across` and `down` are half its width and height. */
    oval(x, y, across, down, color) {
      const outside = (u, v) => (Math.sqrt((u / across) ** 2 + (v / down) ** 2) - 1) * Math.min(across, down);
      shape(x, y, across, down, color, outside);
    },
    ring(x, y, radius, thickness, color) {
      const outside = (u, v) => Math.abs(Math.hypot(u, v) - radius + thickness / 2) - thickness / 2;
      shape(x, y, radius, radius, color, outside);
    },
    box(x, y, across, down, color, radius = 0) {
      function outside(u, v) {
        const [right, below] = [u - across + radius, v - down + radius];
        return (right > 0 && below > 0 ? Math.sqrt(right ** 2 + below ** 2) : Math.max(right, below)) - radius;
      }
      shape(x, y, across, down, color, outside);
    },
  };
}

/** Keeps one hue for each 2 by 2 pixels, as video does, and changes each brightness by up to `noise`. */
export function degrade({ width, height, data }, noise, random) {
  const lightAt = (at) => 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
  for (let y = 0; y + 1 < height; y += 2) {
    for (let x = 0; x + 1 < width; x += 2) {
      const four = [0, 1, width, width + 1].map((offset) => 4 * (y * width + x + offset));
      const lights = four.map(lightAt);
      const tint = [0, 1, 2].map(
        (channel) => four.reduce((sum, at, index) => sum + data[at + channel] - lights[index], 0) / 4,
      );
      for (let index = 0; index < 4; index++) {
        const light = lights[index] + random.between(-noise, noise);
        for (let channel = 0; channel < 3; channel++) data[four[index] + channel] = light + tint[channel];
      }
    }
  }
}
