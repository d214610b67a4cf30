"use strict";

// Fetches a program that `build` names. Both the page and the service worker use it.

const home = new URL(".", location).href;
const cachePrefix = `glasswick ${home} `; // other copies of the game may share the origin
const cacheName = cachePrefix + build.id;

// A Replaced says that the host no longer has this build.
class Replaced extends Error {}

// download resolves to a response with the unpacked program. Its body fails unless it is whole.
// Progress is told what share has come, in unpacked bytes, since no header can be relied on for a length.
async function download(cache = "default", progress = () => {}, { program: name, size } = build) {
  const longestSilence = 30_000; // ms
  const abort = new AbortController();
  let watchdog, received = 0;
  function alive() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => abort.abort(new Error("the download has stalled")), longestSilence);
  }

  alive();
  const response = await smallestCopy(name, (file) => fetch(file, { cache, signal: abort.signal }));
  const counter = new TransformStream({
    transform(chunk, output) {
      alive();
      progress((received += chunk.length) / size);
      output.enqueue(chunk);
    },
    flush() {
      clearTimeout(watchdog);
      if (received !== size) throw new Error(`the program has ${received} bytes of ${size}`);
    },
  });
  const program = (await unpack(response.body)).pipeThrough(addReturns()).pipeThrough(counter);
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
}

// An exported game has packs as well, each a zip.
const shippedPacks = build.packs ?? [];
const downloadPack = ({ file, size }, cache) => download(cache, undefined, { program: file, size });

// smallestCopy takes the plain program from a host that beats gzip, and the gzip copy from any other.
// A small file of the same type shows which it is, without starting the wrong download.
async function smallestCopy(name, get) {
  const isThere = ({ ok, headers }) => ok && !headers.get("Content-Type")?.startsWith("text/html"); // not a stand-in page
  const beatsGzip = ({ headers }) => /br|zstd/.test(headers.get("Content-Encoding"));

  if (globalThis.DecompressionStream && name.endsWith(".wasm")) {
    if (beatsGzip(await get("probe.wasm"))) {
      const plain = await get(name);
      if (isThere(plain) && beatsGzip(plain)) return plain;
      await plain.body?.cancel(); // some hosts compress only small files
    }
    const packed = await get(`${name}.gz`);
    if (isThere(packed)) return packed;
    if (packed.status >= 500) throw new Error(`${packed.url}: HTTP ${packed.status}`);
  }
  const plain = await get(name);
  if (isThere(plain)) return plain;
  throw new (plain.status >= 500 ? Error : Replaced)(`${plain.url}: HTTP ${plain.status}`);
}

// unpack goes by the first byte, because some hosts have the browser unpack a .gz file and some do not.
async function unpack(body) {
  const gzipMagic = 0x1f;
  const [head, whole] = body.tee();
  const reader = head.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // a failure shows in the other branch too
  return value?.[0] === gzipMagic ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

// addReturns undoes web/returns, in a file that has its mark.
function addReturns() {
  const mark = 0x01, before = 0x00200142, addressSize = 5;
  const previous = new Uint8Array(addressSize);
  const state = { marked: undefined, recent: 0, left: 0 };
  return new TransformStream({
    transform(chunk, output) {
      if (state.marked === undefined && chunk.length > 0 && (state.marked = chunk[0] === mark)) chunk[0] = 0;
      let { recent, left } = state;
      for (let i = 0, length = state.marked ? chunk.length : 0; i < length; i++) {
        if (left > 0) {
          left--;
          previous[left] = chunk[i] += previous[left];
        } else if ((recent = recent << 8 | chunk[i]) === before) {
          [recent, left] = [0, addressSize];
        }
      }
      Object.assign(state, { recent, left });
      output.enqueue(chunk);
    },
  });
}
