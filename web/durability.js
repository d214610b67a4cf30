"use strict";

// Tells the game whether the browser may clear the saves, and what the player can do about that.
// The states are those of scenes.Durability.
globalThis.glasswickDurability = (() => {
  const webKit = navigator.vendor === "Apple Computer, Inc."; // every browser on an iPhone
  const address = location.href; // with its link, which the game takes out
  let listener = null, persisted = false, installPrompt = null, tabRefused = false;

  // A page cannot tell a site from an origin, so any frame of another origin counts.
  function inForeignFrame() {
    try {
      return top.location.origin !== location.origin;
    } catch {
      return true;
    }
  }

  function state() {
    if (webKit && inForeignFrame()) return tabRefused ? "confined" : "fleeting";
    if (persisted || navigator.standalone) return "durable";
    if (window !== top) return "confined";
    if (installPrompt) return "installable";
    return webKit ? "home screen" : "evictable";
  }

  const report = () => listener?.(state());

  async function ask(method) {
    persisted ||= Boolean(await navigator.storage?.[method]?.().catch(console.warn));
    report();
  }

  // Some browsers put the question to the player, so it waits until they play.
  let asked = false;
  for (const type of ["pointerup", "keyup"]) {
    addEventListener(type, () => {
      if (!asked) ask("persist");
      asked = true;
    }, { capture: true });
  }
  ask("persisted");
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt = event;
    report();
  });
  addEventListener("appinstalled", () => ask("persist"));

  return {
    listen(next) {
      listener = next;
      report();
    },
    install() {
      installPrompt?.prompt().catch(console.warn);
      installPrompt = null; // it can be shown only once
      report();
    },
    openTab() {
      const tab = open(address, "_blank");
      if (tab) tab.opener = null;
      tabRefused = !tab;
      report();
    },
  };
})();
