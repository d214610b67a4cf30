"use strict";

// Starts the game, and shows the progress or what went wrong.
(async () => {
  const loader = document.getElementById("loader");
  const [status, bar, button] = ["#status", "progress", "button"].map((part) => loader.querySelector(part));

  const { title } = document;
  const waiting = shippedPacks.length > 0 ? "Loading…" : "Lighting the lantern…";

  function show(message, { failed = false } = {}) {
    status.textContent = message;
    loader.classList.toggle("failed", failed);
    [loader.hidden, bar.hidden, button.hidden] = [false, failed, !failed];
  }

  // fail resolves when the player wants to try again.
  function fail(message, cause) {
    if (cause) console.error(cause);
    show(message, { failed: true });
    if (window === top) button.focus({ focusVisible: false });
    return new Promise((resolve) => { button.onclick = resolve; });
  }

  function reload() {
    location.reload();
    return new Promise(() => {}); // nothing more is to happen on this page
  }

  function hasWebGL() {
    const gl = document.createElement("canvas").getContext("webgl2");
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(gl);
  }

  // A second try trusts no cache. It stays on the page, which a reload would lose if the network were still down.
  async function load(imports) {
    for (let first = true; ; first = false) {
      bar.value = 0;
      show(waiting);
      try {
        globalThis.glasswickPacks = await Promise.all(shippedPacks.map(async (pack) => {
          const zip = await downloadPack(pack, first ? "default" : "reload");
          return { name: pack.name, zip: new Uint8Array(await zip.arrayBuffer()) };
        }));
        const stored = first && await offline.stored();
        const response = stored || await download(first ? "default" : "reload", (share) => { bar.value = share; });
        if (stored) bar.value = 1;
        const downloaded = !stored && offline.possible && response.clone();
        const { instance } = await WebAssembly.instantiateStreaming(response, imports);
        return { instance, downloaded };
      } catch (cause) {
        if (cause instanceof Replaced) await fail(`This version of ${title} is no longer on the site. Try again to get the latest.`, cause).then(reload);
        await fail(`${title} could not be downloaded. Check your connection.`, cause);
      }
    }
  }

  show(waiting);
  const blankIcon = Object.assign(document.createElement("link"), { rel: "icon", href: "data:," });
  if (offline.possible && navigator.serviceWorker.controller) document.head.append(blankIcon); // or it asks for /favicon.ico
  if (await offline.takeUpdate()) await reload();
  blankIcon.remove();
  document.head.append(document.getElementById("links").content);
  if (!globalThis.WebAssembly?.instantiateStreaming) await fail(`${title} needs WebAssembly, which this browser lacks or has turned off.`).then(reload);
  if (!hasWebGL()) await fail(`${title} needs WebGL 2, which this browser lacks or has turned off.`).then(reload);

  const go = new Go();
  const { instance, downloaded } = await load(go.importObject);
  addEventListener("glasswickready", () => {
    loader.hidden = true;
    offline.keep(downloaded);
  }, { once: true });
  const cause = await go.run(instance).catch((error) => error);
  document.getElementById("mirror")?.remove();
  await fail(`${title} has stopped. Try again to continue from your last save.`, cause).then(reload);
})();
