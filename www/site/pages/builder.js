// The builder: keeps the embed code and a preview in step with the form.

import { resolve } from "../address.js";
import { find } from "../find.js";
import { FLAGS, playerFor } from "../options.js";
import { frameAttributes, snippet } from "../snippet.js";

const OPTIONS = ["start", "end", "autoplay", "loop", "speed", "pov", "poster", "theme", "spoilers"];
/** How long typing must rest before the preview downloads anything, in ms. */
const REST = 300;

const form = find("form", HTMLFormElement);
const choice = find("#choice", HTMLSelectElement);
const src = find("[name=src]", HTMLInputElement);
const base = find("#base", HTMLInputElement);
const code = find("#code", HTMLTextAreaElement);
const copy = find("#copy", HTMLButtonElement);
const status = find("#status", HTMLElement);
const preview = find("#preview", HTMLElement);
let timer = 0;

/** @returns {import("../snippet.js").Embed} */
function readForm() {
  const data = new FormData(form);
  const text = (/** @type {string} */ name) => String(data.get(name) ?? "").trim();
  return {
    src: text("src"),
    options: OPTIONS.filter(text).map((name) => [name, FLAGS.includes(name) ? "" : text(name)]),
    frame:
      text("kind") === "iframe" ? { height: text("height"), sandbox: data.has("sandbox") } : null,
  };
}

/** The published site's folder, however its address was written; null if it is no address. */
function readBase() {
  const text = base.value.trim();
  if (!/^(https?|file):\/\//i.test(text) || !URL.canParse(text)) return null;
  const url = new URL(text);
  if (!/(\/|\.html)$/.test(url.pathname)) url.pathname += "/";
  return new URL(".", url);
}

/**
 * What keeps the form from making code, if anything.
 * @param {import("../snippet.js").Embed} embed
 */
function problem(embed) {
  if (!embed.src) return "Give the replay's address.";
  if (!resolve(embed.src)) return "The replay's address is not a valid one.";
  const invalid = form.querySelector("input:invalid");
  if (invalid instanceof HTMLInputElement) {
    return `${invalid.labels?.[0].textContent.trim()}: ${invalid.validationMessage}`;
  }
  const { start = 0, end = Infinity } = Object.fromEntries(embed.options);
  return Number(end) <= Number(start) ? "The end tick must come after the start tick." : "";
}

function showCode() {
  const [embed, folder] = [readForm(), readBase()];
  const fault = folder ? problem(embed) : "The site's address must begin with https:// or http://.";
  code.value = folder && !fault ? snippet(embed, folder.href) : "";
  copy.disabled = !code.value;
  say(fault, "fault");
  const isLocal = /^(|localhost|127\.[\d.]+|\[::1\])$/.test(folder?.hostname ?? "none");
  find("#local", HTMLElement).hidden = !isLocal;
}

/** It comes from this copy of the site, since the published one may not exist yet. */
function showPreview() {
  const embed = readForm();
  if (problem(embed)) return;
  if (!embed.frame) {
    const query = new URLSearchParams([["src", embed.src], ...embed.options]);
    return preview.replaceChildren(playerFor(query));
  }
  const frame = document.createElement("iframe");
  for (const [name, value] of frameAttributes(embed, location.href)) {
    // A strict Content Security Policy would refuse the style, and the style sheet has the same.
    if (name !== "style") frame.setAttribute(name, value);
  }
  preview.replaceChildren(frame);
}

function update() {
  choice.value = [...choice.options].some(({ value }) => value === src.value) ? src.value : "";
  find("#frame", HTMLFieldSetElement).disabled = !readForm().frame;
  // The page cannot ask a sandboxed frame for its tick.
  find("#marks", HTMLElement).hidden = Boolean(readForm().frame);
  showCode();
}

/**
 * @param {string} text
 * @param {string} [tone]
 */
function say(text, tone = "") {
  status.textContent = text;
  status.className = tone;
}

form.addEventListener("input", ({ target }) => {
  if (target === choice) src.value = choice.value;
  update();
  clearTimeout(timer);
  timer = window.setTimeout(showPreview, REST);
});
for (const name of ["start", "end"]) {
  find(`#mark-${name}`, HTMLButtonElement).addEventListener("click", () => {
    const player = preview.firstElementChild;
    if (!player || !("tick" in player)) return;
    find(`[name=${name}]`, HTMLInputElement).value = String(player.tick);
    form.dispatchEvent(new Event("input"));
  });
}
base.addEventListener("input", showCode);
copy.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(code.value);
    say("Copied.");
  } catch {
    // Only a secure page has a clipboard, and the reader may have refused it.
    code.select();
    say("The code is selected: copy it with your keyboard.");
  }
});

src.value = new URLSearchParams(location.search).get("src") ?? src.value;
base.value = new URL(".", location.href).href;
update();
showPreview();
