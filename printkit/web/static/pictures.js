// Decoding for Python in the worker. A browser decodes only in its own time, and Python cannot wait,
// so each upload is decoded before the request that will need it.

const MOST_PIXELS = 64e6;
const BITMAP = /^(\x89PNG|\xff\xd8|GIF8|BM|RIFF....WEBP)/s;
const MARKUP = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*</;
const FALLBACK = "DejaVu Sans";

const seen = new Set();
const bitmaps = []; // the bytes of each, and its image
let drawSvg;

const same = (first, second) => first.length === second.length && first.every((byte, n) => byte === second[n]);

async function decode(bytes) {
  const image = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!image || image.width * image.height <= MOST_PIXELS) return image;
  const size = { width: image.width, height: image.height }; // all that is needed to refuse it
  image.close();
  return size;
}

function* filesIn(disk, folder) {
  for (const name of disk.readdir(folder).filter((each) => ![".", ".."].includes(each))) {
    const path = `${folder}/${name}`;
    if (disk.isDir(disk.stat(path).mode)) yield* filesIn(disk, path);
    else yield path;
  }
}

/** `loadResvg` gives its class and the fonts, and is called only if there is an SVG. */
export async function decodeUploads(disk, folder, loadResvg) {
  for (const path of filesIn(disk, folder)) {
    if (seen.has(path)) continue;
    const bytes = disk.readFile(path);
    const head = String.fromCharCode(...bytes.subarray(0, 200));
    if (BITMAP.test(head)) bitmaps.push({ bytes, image: await decode(bytes) });
    else if (MARKUP.test(head) || /\.svg$/i.test(path)) drawSvg ??= svgDrawer(await loadResvg());
    seen.add(path);
  }
}

export function decoded(pythonBytes) {
  const wanted = pythonBytes.toJs();
  return bitmaps.find(({ bytes }) => same(bytes, wanted))?.image ?? undefined;
}

export function scaled(image, width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

function svgDrawer({ Resvg, fonts }) {
  const families = ["defaultFont", "serif", "sansSerif", "cursive", "fantasy"].map((name) => [`${name}Family`, FALLBACK]);
  const font = { fontBuffers: fonts, ...Object.fromEntries(families), monospaceFamily: "Atkinson Hyperlegible Mono" };
  return (markup, width, height) => {
    const measured = new Resvg(markup, { dpi: 96 });
    const wide = measured.width / measured.height >= width / height;
    measured.free();
    const drawing = new Resvg(markup, { dpi: 96, font, fitTo: wide ? { mode: "width", value: width } : { mode: "height", value: height } });
    const image = drawing.render();
    const drawn = { width: image.width, height: image.height, data: straightened(image.pixels) };
    [image, drawing].forEach((each) => each.free());
    return drawn;
  };
}

/** resvg multiplies each colour by its opacity. */
function straightened(pixels) {
  for (let at = 0; at < pixels.length; at += 4) {
    const opacity = pixels[at + 3];
    for (let n = at; opacity && opacity < 255 && n < at + 3; n += 1) pixels[n] = Math.round((pixels[n] * 255) / opacity);
  }
  return pixels;
}

/** Pixels, or the reason why there are none. */
export function rendered(markup, width, height) {
  try {
    return drawSvg(markup, width, height);
  } catch (error) {
    return String(error.message ?? error);
  }
}
