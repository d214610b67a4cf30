"use strict";

// The page's side of offline play; worker.js is the other. A failure here costs only that.
const offline = (() => {
  // A frame has none, since its page would not open offline. Nor has a page without HTTPS.
  const possible = window === top && "serviceWorker" in navigator && "caches" in window;
  const ifPossible = (action) => async (...args) => possible ? action(...args).catch(console.warn) : undefined;

  // takeUpdate lets a build that is waiting take over, and reports whether it has.
  async function takeUpdate() {
    const patience = 10_000; // ms, for a worker that never answers
    const workers = navigator.serviceWorker;
    const registration = await workers.getRegistration();
    if (!workers.controller || registration?.scope !== home || !registration.waiting) return false;
    return new Promise((resolve) => {
      workers.addEventListener("controllerchange", () => resolve(true));
      workers.onmessage = () => resolve(false); // refused
      setTimeout(resolve, patience, false);
      registration.waiting.postMessage("take over");
    });
  }

  const stored = async () => caches.match(build.program);

  // keep stores the program, if it was downloaded, before the worker would fetch it a second time.
  async function keep(downloaded) {
    if (downloaded) await (await caches.open(cacheName)).put(build.program, downloaded);
    try {
      const { active } = await navigator.serviceWorker.register("worker.js");
      active?.postMessage("repair");
    } catch (cause) {
      if (!navigator.serviceWorker.controller) await caches.delete(cacheName); // or nothing ever would
      throw cause;
    }
  }

  // keepTools stores the workshop's second program, if there is a worker to drop it with its build.
  async function keepTools(downloaded) {
    if (await navigator.serviceWorker.getRegistration()) await (await caches.open(cacheName)).put(build.tools.program, downloaded);
  }

  return { possible, takeUpdate: ifPossible(takeUpdate), stored: ifPossible(stored), keep: ifPossible(keep), keepTools: ifPossible(keepTools) };
})();
