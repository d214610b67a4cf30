"use strict";

// Where a browser keeps the saves' files. A change is a name and a Uint8Array, or null to remove it.
//
// The current run and the settings are in local storage, which has taken a move by the time that
// it is shown. All else is in IndexedDB, which has room. storage.js decides which tab may write.
const savedFiles = (() => {
  const prefix = `${build.saves}.`; // sets the game's keys apart from those of other pages on its origin
  const isLocal = (name) => /^((game-[^.]+\.)?run(\.previous)?|(spare\.)?settings)\.json$/.test(name);

  let connection = null;

  function connect() {
    return connection ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(build.saves, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = disconnect;
        resolve(request.result);
      };
    });
  }

  function disconnect() {
    connection?.then((database) => database.close(), () => {});
    connection = null;
  }

  // transact resolves with what work returns, once all of it is done. Safari drops
  // the connection of a page in the background, so it makes a new one for a second try.
  async function transact(mode, work) {
    const attempt = async () => {
      const transaction = (await connect()).transaction("files", mode, { durability: "strict" });
      return new Promise((resolve, reject) => {
        transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
        try {
          const result = work(transaction.objectStore("files"));
          transaction.oncomplete = () => resolve(result);
        } catch (cause) {
          reject(cause);
          transaction.abort();
        }
      });
    };
    return attempt().catch(() => {
      disconnect();
      return attempt();
    });
  }

  const toDatabase = (changes) => transact("readwrite", (files) => {
    for (const [name, data] of changes) data ? files.put(data, name) : files.delete(name);
  });

  async function readDatabase() {
    const [names, files] = await transact("readonly", (files) => [files.getAllKeys(), files.getAll()]);
    return new Map(names.result.map((name, i) => [name, files.result[i]]));
  }

  // Format 1 kept every file in local storage, and the compressed ones in base64.
  function decode(name, text) {
    try {
      if (name.endsWith(".gz")) return Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    } catch { /* the game sets a damaged file aside */ }
    return new TextEncoder().encode(text);
  }

  function fromLocal(name) {
    const text = localStorage.getItem(prefix + name);
    return text === null ? undefined : decode(name, text);
  }

  const readLocal = () => new Map(Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .map((name) => [name, fromLocal(name)]));

  const dropLocal = (names) => names.forEach((name) => localStorage.removeItem(prefix + name));

  function toLocal([name, data]) {
    try {
      localStorage.setItem(prefix + name, new TextDecoder().decode(data));
      return true;
    } catch (cause) {
      if (cause.name !== "QuotaExceededError") throw cause;
      return false;
    }
  }

  // write makes changes in order. Before each step it calls check, which may throw, and after it made,
  // with those that are stored. Changes that are all local are stored by the time that it returns.
  async function write(changes, check, made, done) {
    const goesLocal = ([name, data]) => data && isLocal(name);
    try {
      for (let rest = changes; rest.length > 0;) {
        check();
        const next = rest.findIndex(goesLocal);
        const step = next < 0 ? rest : rest.slice(0, Math.max(1, next));
        // A file that local storage has no room for goes to the database, and its older self must not hide it.
        if (next !== 0 || !toLocal(step[0])) {
          await toDatabase(step);
          check();
          dropLocal(step.map(([name]) => name).filter(isLocal));
        }
        made(step);
        rest = rest.slice(step.length);
      }
    } catch (cause) {
      return done(cause.name);
    }
    done("");
  }

  return { isLocal, fromLocal, readLocal, dropLocal, readDatabase, toDatabase, write, disconnect };
})();
