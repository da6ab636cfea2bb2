// Draws build/icon.svg in every size and container that the installers need.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from './drive/launch';

const WINDOWS_SIZES = [16, 24, 32, 48, 64, 128, 256];
const MAC_TYPES = {
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic08: 256,
  ic13: 256,
  ic09: 512,
  ic14: 512,
  ic10: 1024,
};
const ICO_HEADER_BYTES = 6;
const ICO_ENTRY_BYTES = 16;

type Pictures = Record<number, Buffer>;

function ico(pictures: Pictures): Buffer {
  const directory = Buffer.alloc(ICO_HEADER_BYTES + ICO_ENTRY_BYTES * WINDOWS_SIZES.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(WINDOWS_SIZES.length, 4);
  let offset = directory.length;
  for (const [index, size] of WINDOWS_SIZES.entries()) {
    const entry = directory.subarray(ICO_HEADER_BYTES + ICO_ENTRY_BYTES * index);
    // Width and height (0 stands for 256), no palette, one plane, 32 bits a pixel.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(pictures[size].length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += pictures[size].length;
  }
  return Buffer.concat([directory, ...WINDOWS_SIZES.map((size) => pictures[size])]);
}

function icnsBlock(type: string, body: Buffer): Buffer {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}

function icns(pictures: Pictures): Buffer {
  const blocks = Object.entries(MAC_TYPES).map(([type, size]) => icnsBlock(type, pictures[size]));
  return icnsBlock('icns', Buffer.concat(blocks));
}

const browser = await launchChromium();
const page = await browser.newPage();
const pictures: Pictures = {};
await page.setContent(
  `<style>body { margin: 0 } svg { display: block }</style>${readFileSync('build/icon.svg')}`,
);
mkdirSync('build/icons', { recursive: true });
for (const size of new Set([...WINDOWS_SIZES, ...Object.values(MAC_TYPES)])) {
  await page.setViewportSize({ width: size, height: size });
  pictures[size] = await page.screenshot({ omitBackground: true });
  if (size <= 512) writeFileSync(`build/icons/${size}x${size}.png`, pictures[size]);
}
await browser.close();
writeFileSync('build/icon.ico', ico(pictures));
writeFileSync('build/icon.icns', icns(pictures));
