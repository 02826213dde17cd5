// The pictures that browsers and link previews cannot take as SVG, drawn from the game's own art.
import { join } from 'node:path';

import sharp from 'sharp';

import { root } from '../lib/paths.js';

const PREVIEW = { width: 1200, height: 630 };

// The title scene leaves its sky to the game.
const SKY = `<svg xmlns="http://www.w3.org/2000/svg" width="${PREVIEW.width}" height="${PREVIEW.height}">
  <linearGradient id="sky" x2="0" y2="1">
    <stop stop-color="#231a2e"/><stop offset=".35" stop-color="#2b2a55"/><stop offset=".7" stop-color="#8a5fc0"/>
  </linearGradient>
  <rect width="100%" height="100%" fill="url(#sky)"/>
</svg>`;

/** @param {string} name */
const scene = (name) => sharp(join(root, `assets/art/scenes/${name}.svg`));

/** @param {number} size in pixels */
export function renderIcon(size) {
  return scene('icon')
    .resize(size, size)
    .png({ palette: true, colours: 64, dither: 0, effort: 10, compressionLevel: 9 })
    .toBuffer();
}

export async function renderPreview() {
  const logo = { width: 512, top: 16 };
  const title = scene('title').resize({ ...PREVIEW, position: 'top' });
  return sharp(Buffer.from(SKY))
    .composite([
      { input: await title.png().toBuffer() },
      {
        input: await scene('logo').resize(logo.width).png().toBuffer(),
        top: logo.top,
        left: (PREVIEW.width - logo.width) / 2,
      },
    ])
    .webp({ quality: 64, effort: 6 })
    .toBuffer();
}
