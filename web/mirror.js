"use strict";

// Mirrors the game's screen as transparent elements over the canvas, for screen
// readers. The game calls glasswickMirror once with {reach, activate, rewrite}, and
// then sends each scenes.Outline to show, and each piece of news to announce.
//
// The game hears pointers and keys on the window, whatever element they land on.
// This script's listeners come first, and hold back those that are the reader's own.
globalThis.glasswickMirror = (() => {
  const keptNews = 5;
  const clickDelay = 500; // the most ms by which a click trails its release
  const tags = { text: "p", button: "button", toggle: "button", field: "input" };

  const items = new WeakMap(); // what each element stands for
  const root = create("div", { id: "mirror" });
  const log = create("div", { role: "log", "aria-live": "polite", "aria-relevant": "additions" });
  let game, screen, dialog;
  let ids = 0;
  let focused; // the element for the game's focus
  let following = false; // the script is moving the focus, and not the reader
  let strayed = false; // the reader is on something that the game's focus cannot be on
  let simulated = false; // the press in progress was made up by a reader
  let released = -Infinity; // when the game last heard a press end

  function create(tag, attributes = {}) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  // Readers react to any write, even of the same value.
  function set(element, name, value) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  // A Pane is a screen or a dialog. It lasts as long as its title does.
  class Pane {
    entries = new Map();

    constructor({ Title, Dialog }) {
      this.title = Title;
      this.heading = create("h1", { id: `mirror-${ids++}`, tabindex: -1 });
      this.heading.textContent = Title;
      this.element = Dialog ? create("div", { role: "dialog" }) : create("main");
      set(this.element, "aria-labelledby", this.heading.id);
      this.element.append(this.heading);
      log.before(this.element);
    }

    patch(list) {
      const before = this.entries;
      this.entries = new Map(list.map((item) => {
        const kept = before.get(item.ID);
        const entry = kept && tags[kept.item.Role] === tags[item.Role] ? kept : new Entry(item);
        entry.patch(item);
        return [item.ID, entry];
      }));
      for (const [id, entry] of before) {
        if (this.entries.get(id) !== entry) entry.remove();
      }
      let last = this.heading;
      for (const { element, description } of this.entries.values()) {
        if (last.nextSibling !== element) last.after(element, description);
        last = description;
      }
    }
  }

  class Entry {
    constructor(item) {
      this.element = create(tags[item.Role], { id: `mirror-${ids++}` });
      this.description = create("p", { id: `mirror-${ids++}` });
      if (item.Role === "field") {
        for (const aid of ["autocomplete", "autocapitalize", "autocorrect"]) set(this.element, aid, "off");
        set(this.element, "enterkeyhint", "done");
        set(this.element, "inputmode", "none"); // a phone's keyboard would cover the game's own
      }
    }

    patch(item) {
      const { element, description } = this;
      items.set(element, this.item = item);
      if (item.Role === "field") {
        set(element, "aria-label", item.Label);
        if (element.value !== item.Text) element.value = item.Text;
      } else {
        write(element, item.Label);
      }
      write(description, item.Description);
      // Readers give a description only on focus, so that of plain text is read in line.
      set(description, "hidden", item.Role === "text" && item.Description ? null : "");
      set(element, "aria-describedby", item.Description ? description.id : null);
      set(element, "aria-disabled", item.Disabled || null);
      set(element, "aria-pressed", item.Role === "toggle" ? item.Pressed : null);
      set(element, "tabindex", item.Role === "text" && item.Focusable ? 0 : null);
      set(element, "class", item.Width > 0 && item.Height > 0 ? "shown" : null);
      const px = (length) => `${length.toFixed(1)}px`;
      set(element, "style", `left:${px(item.X)};top:${px(item.Y)};width:${px(Math.max(1, item.Width))};height:${px(Math.max(1, item.Height))}`);
    }

    remove() {
      this.element.remove();
      this.description.remove();
    }
  }

  function paneFor(outline, pane) {
    if (pane?.title === outline.Title) return pane;
    pane?.element.remove();
    return new Pane(outline);
  }

  function show(json) {
    const outline = JSON.parse(json);
    const place = document.activeElement;
    set(root, "lang", outline.Language);
    if (outline.Dialog) {
      dialog = paneFor(outline, dialog);
    } else {
      dialog?.element.remove();
      dialog = undefined;
      screen = paneFor(outline, screen);
    }
    if (screen) set(screen.element, "hidden", dialog ? "" : null);
    const pane = dialog ?? screen;
    pane.patch(outline.Items ?? []);
    const [first] = pane.entries.values();
    if (dialog) set(dialog.element, "aria-describedby", first?.item.Role === "text" ? first.element.id : null);

    // The reader is left where they are, unless the game's focus has moved or their place has gone.
    const before = focused;
    focused = pane.entries.get(outline.Focus)?.element ?? pane.heading;
    if (window !== top && !document.hasFocus()) return; // a frame must not take the focus from its page
    follow(focused === before && pane.element.contains(place) ? place : focused);
  }

  function follow(element) {
    if (!element || element === document.activeElement) return;
    following = true;
    element.focus({ preventScroll: true });
    following = false;
  }

  function announce(news) {
    log.appendChild(create("p")).textContent = news;
    while (log.childElementCount > keptNews) log.firstChild.remove();
  }

  // Patching the page is slow, so the frame that asks for it is not kept waiting.
  // A field cannot wait, or old text could overwrite what has been typed meanwhile.
  const pending = [];
  const catchUp = () => pending.splice(0).forEach((work) => work());
  const betweenFrames = (work) => (text) => {
    pending.push(() => work(text));
    if (isField(document.activeElement)) catchUp();
    else setTimeout(catchUp);
  };

  const on = (type, listener) => addEventListener(type, listener, { capture: true, passive: false });
  const isField = (element) => items.get(element)?.Role === "field";

  on("focusin", ({ target }) => {
    const item = items.get(target);
    strayed = !following && root.contains(target) && !item?.Focusable;
    if (item && !following) game.reach(item.ID);
  });
  // A press on the field itself asks for the phone's keyboard, which may leave the page scrolled when it goes.
  for (const type of ["pointerdown", "click"]) {
    on(type, ({ target }) => {
      if (isField(target)) set(target, "inputmode", null);
    });
  }
  on("focusout", () => scrollTo(0, 0));
  // The game draws the caret, so it is also told when only that has moved.
  function rewrite({ target }) {
    if (isField(target)) game.rewrite(items.get(target).ID, target.value, [...target.value.slice(target.selectionEnd)].length);
  }
  on("input", rewrite);
  on("click", rewrite);
  on("keyup", (event) => ["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key) && rewrite(event));

  // A reader presses a button with a click, and on some platforms with a made-up press
  // before it. The game takes such a press as a tap, unless it would land on something else.
  on("pointerdown", (event) => {
    const { target, clientX, clientY } = event;
    const nudged = event.pointerType === "touch" && target.className === "shown"; // to the button nearest a finger
    simulated = items.has(target) && (!event.isTrusted || !nudged && document.elementFromPoint(clientX, clientY) !== target);
    released = -Infinity;
    if (simulated) event.stopImmediatePropagation();
    else if (!document.hasFocus()) follow(focused);
  });
  on("pointerup", (event) => {
    if (simulated) event.stopImmediatePropagation();
    else released = event.timeStamp;
    simulated = false;
  });
  on("click", (event) => {
    const heard = event.isTrusted && event.timeStamp - released < clickDelay;
    released = -Infinity;
    if (!heard && items.has(event.target) && event.target.localName === "button") game.activate(items.get(event.target).ID);
  });
  // As on the canvas, a pointer moves no focus, selects nothing and opens no menu.
  for (const type of ["mousedown", "touchstart", "wheel", "contextmenu"]) {
    on(type, (event) => {
      if (root.contains(event.target) && !isField(event.target)) event.preventDefault();
    });
  }

  on("keydown", (event) => {
    const { key, target } = event;
    if (isField(target)) {
      if (!event.isComposing && ["Tab", "Escape", "ArrowUp", "ArrowDown"].includes(key)) return;
      event.stopImmediatePropagation();
      if (key !== "Enter" || event.isComposing) return;
      event.preventDefault(); // or its character could press the button that takes the focus from the field
      if (!event.repeat) game.activate(items.get(target).ID);
    } else if (strayed && (key === "Enter" || key === " ")) {
      event.stopImmediatePropagation(); // or the game would press what has its own focus
    } else {
      strayed = false;
    }
  });
  on("keyup", (event) => {
    if (event.key === " " && !strayed && root.contains(event.target)) event.preventDefault(); // or it would click as well
  });

  return (actions) => {
    game = actions;
    const canvas = document.querySelector("canvas");
    canvas.removeAttribute("tabindex");
    set(canvas, "aria-hidden", true);
    root.append(log);
    document.body.append(root);
    return { show: betweenFrames(show), announce: betweenFrames(announce) };
  };
})();
