"use strict";

// Reads the saves together with those of format 1, which kept every file in local storage.
// A page of that format may also run later, from a cache or in a tab that was left open.
const migration = (() => {
  const { isLocal, fromLocal, readLocal, dropLocal, readDatabase, toDatabase } = savedFiles;

  const alike = (a, b) => Boolean(a && b) && a.length === b.length && a.every((byte, i) => byte === b[i]);

  // These only make sense together, so they cannot be copied in among another history.
  const isBound = (name) => /^(spare\.)?(replay-|history-|profile\.|shelf\.)/.test(name);

  // placeOf returns the name under which an old file joins the others, or "" if they have it or have no use for it.
  function placeOf(name, data, files, isLate) {
    if (alike(files.get(name), data)) return "";
    // An old page cannot open a run whose packs have moved, and sets it aside. It is still in progress.
    if (isLate && name.startsWith("run.kept-")) return `run.other-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(16)}.json`;
    if (!files.has(name)) return name;
    const next = name.replace(/^kept-(\d+)/, (_, n) => `kept-${Number(n) + 1}`);
    return next === name ? "" : placeOf(next, data, files, isLate);
  }

  // forget removes files from local storage, unless an old page has changed one since they were read.
  function forget(old) {
    if (old.every(([name, data]) => alike(fromLocal(name), data))) dropLocal(old.map(([name]) => name));
  }

  // read returns every file. With mayWrite it also moves the old ones to the database: in one
  // transaction, and only then out of local storage, so that it can be killed and begun again.
  // A history or packs that differ from the database's are returned as strays, for the game to merge.
  async function read(mayWrite) {
    const local = [...readLocal()]; // first, since another tab writes to the database first
    let files;
    try {
      files = await readDatabase();
    } catch (cause) {
      return { files: new Map(local), fault: cause.name };
    }
    const isLate = files.size > 0;
    const bound = local.filter(([name]) => isBound(name));
    const strays = bound.some(([name, data]) => files.has(name) && !alike(files.get(name), data)) ? bound : [];
    const old = local.filter((file) => !isLocal(file[0]) && !strays.includes(file)), moving = [];
    for (const [name, data] of old) {
      const place = placeOf(name, data, files, isLate);
      if (!place) continue;
      files.set(place, data);
      moving.push([place, data]);
    }
    for (const [name, data] of local) if (isLocal(name)) files.set(name, data);
    if (!mayWrite) return { files };
    try {
      if (moving.length > 0) await toDatabase(moving);
    } catch (cause) {
      return { files, fault: cause.name };
    }
    forget(old);
    return strays.length > 0 ? { files, strays: new Map(strays), forgetStrays: () => forget(strays) } : { files };
  }

  // latest returns one of files, unless an old page has since saved a run. The game keeps such a run, given its packs.
  function latest(files, name) {
    if (name === "run.json") return fromLocal(name) ?? files.get(name);
    return files.get(name) ?? (name.startsWith("packs-") ? fromLocal(name) : undefined);
  }

  return { read, latest };
})();
