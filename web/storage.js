"use strict";

// Decides which tab has the saves, and gives the game a view of them: their files, and why they
// cannot be written, if so. A tab that takes the saves over from another gets a new view.
//
// A Web Lock tells a tab when the last one has closed. The right to write is a name in local
// storage, which a tab that was frozen, or has no locks, can check before each change.
globalThis.glasswickStorage = (() => {
  const lockName = `${build.saves}.saves`, ownerKey = `${build.saves}-owner`;
  const me = String(Math.random()), gone = `gone ${me}`;
  const elsewhere = "Elsewhere";

  let view = null, listener = null;
  let claim = null; // this tab's request for the lock, whether or not it has been granted
  let held = false;
  let away = false; // in the back-forward cache

  function show(next) {
    view = next;
    listener?.(view);
  }

  function owner() {
    try {
      return localStorage.getItem(ownerKey);
    } catch {
      return null;
    }
  }

  // Where there is no room for the name, having none leaves it to the lock.
  function sign(name) {
    try {
      try {
        localStorage.setItem(ownerKey, name);
      } catch {
        localStorage.removeItem(ownerKey);
      }
    } catch { /* reading the files says why */ }
  }

  const mayWrite = () => held && (owner() ?? me) === me;

  function viewOf(found) {
    const next = { ...found };
    next.read = (name) => next.fault ? next.files.get(name) : migration.latest(next.files, name);
    // No other tab writes to these names, so this needs no lock.
    next.handOver = (name, data, last) => savedFiles.toDatabase([[name, data], [last, null]]).catch(console.warn);
    next.commit = (changes, done) => {
      let count = 0;
      const check = () => {
        if (view === next && !mayWrite()) lose();
        if (view !== next || next.fault) throw new DOMException("", next.fault || elsewhere);
      };
      const made = (step) => {
        for (const [name, data] of step) data ? next.files.set(name, data) : next.files.delete(name);
        count += step.length;
      };
      savedFiles.write(changes, check, made, (fault) => done(count, fault));
    };
    return next;
  }

  async function read(writing) {
    const found = await migration.read(writing).catch((cause) => ({ files: new Map(), fault: cause.name }));
    return viewOf({ ...found, fault: found.fault || (writing ? "" : elsewhere) });
  }

  // look gives a game that has no view yet one that it cannot write to.
  async function look() {
    if (held || view) return;
    const next = await read(false);
    if (!held && !view) show(next);
  }

  async function take(granted) {
    if (held) return; // back from the back-forward cache, with a view that is still good
    held = true;
    sign(me);
    const next = await read(true);
    if (claim !== granted) return;
    if (owner() === null) sign(me); // moving the files of format 1 has made room
    show(next);
  }

  function letGo() {
    const last = claim;
    [claim, held] = [null, false];
    last?.abort();
  }

  function lose() {
    letGo();
    if (view && !view.fault) show(Object.assign(view, { fault: elsewhere }));
    look();
    wait();
  }

  function request(steal) {
    claim?.abort();
    const mine = claim = new AbortController();
    if (!navigator.locks) return take(mine);
    let granted = false;
    navigator.locks.request(lockName, steal ? { steal } : { signal: mine.signal }, () => {
      if (mine.signal.aborted) return undefined;
      granted = true;
      take(mine);
      return new Promise((resolve) => mine.signal.addEventListener("abort", resolve));
    }).catch(() => {
      if (claim !== mine) return;
      if (granted) lose(); // it was stolen
      else take(mine); // this page may not have locks
    });
  }

  // Only a tab that can be seen waits, or one in the background would take the saves whenever another reloads.
  function wait() {
    if (held || away) return;
    if (document.hidden) letGo();
    else if (!claim && (navigator.locks || (owner() ?? "gone").startsWith("gone"))) request(false);
  }

  // The page before a reload may still have the lock for a moment.
  const grace = 400, patience = 20_000; // ms
  request(false);
  setTimeout(() => look().then(wait), grace);
  setTimeout(() => view ?? show(viewOf({ files: new Map(), fault: "TimeoutError" })), patience);

  document.addEventListener("visibilitychange", () => view && wait());
  addEventListener("storage", ({ key }) => {
    if (key !== ownerKey) return;
    if (held && !mayWrite()) lose();
    else if (view) wait();
  });
  addEventListener("pagehide", () => {
    if (!navigator.locks && mayWrite()) sign(gone);
    away = true;
    letGo();
    savedFiles.disconnect();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    away = false;
    // If no other tab has had the saves, the game goes on without waiting for the lock.
    held = view?.fault === "" && [me, gone].includes(owner());
    if (!held) return lose();
    sign(me);
    request(false);
  });

  return {
    listen(next) {
      listener = next;
      if (view) listener(view);
    },
    takeOver: () => held || request(true),
  };
})();
