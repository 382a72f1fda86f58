// The replay page: shows the match that its address names, or a file from the reader's device.

import { pageAddress } from "../address.js";
import { acceptDrops } from "../drop.js";
import { find } from "../find.js";
import { playerFor } from "../options.js";

const address = find("#address", HTMLInputElement);
const picker = find("#picker", HTMLInputElement);
const embedLink = find("#embed", HTMLAnchorElement);
const empty = find("#empty", HTMLElement);
let fileAddress = "";

/**
 * @param {HTMLElement} player
 * @param {string} name
 * @param {string} [remark]
 */
function show(player, name, remark = "") {
  empty.hidden = true;
  find("#about", HTMLElement).hidden = false;
  find("#name", HTMLElement).textContent = name + remark;
  document.title = `${name} · Tickreel`;
  find("#stage", HTMLElement).replaceChildren(player);
  player.focus({ preventScroll: true });
}

/** @param {FileList | null} files */
function showFile(files) {
  if (!files?.length) return;
  const [file] = files;
  URL.revokeObjectURL(fileAddress);
  fileAddress = URL.createObjectURL(file);
  const player = document.createElement("tickreel-player");
  player.setAttribute("name", file.name);
  player.setAttribute("src", fileAddress);

  // The page's address would otherwise go on naming the match before this one.
  history.replaceState(null, "", location.pathname);
  address.value = "";
  embedLink.hidden = true;
  show(player, file.name, files.length > 1 ? `, the first of ${files.length} files` : "");
}

picker.addEventListener("change", () => {
  showFile(picker.files);
  // The same file may be chosen again, once it has been recorded anew.
  picker.value = "";
});
acceptDrops(find("#veil", HTMLElement), showFile);

const query = new URLSearchParams(location.search);
const src = query.get("src")?.trim();
if (src) {
  address.value = src;
  embedLink.href = pageAddress("builder.html", [["src", src]]);
  const listed = [...document.querySelectorAll("option")].find(({ value }) => value === src);
  const fileName = src.startsWith("data:") ? "" : src.split(/[?#]/)[0].split("/").at(-1);
  show(playerFor(query), listed?.text || fileName || "A replay");
} else {
  empty.hidden = false;
}
