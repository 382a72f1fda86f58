// The menu's buttons that export, import and erase a campaign's progress.

import { find, saveFile, setText, watchPicker } from "../dom.js";
import { confirmFirst } from "./confirm.js";

/**
 * @param {HTMLElement} field
 * @param {import("./cabinet.js").Cabinet} cabinet
 * @param {(remark: string) => void} onReplace
 */
export function showProgressForm(field, { name: game, playable: { saves }, campaign }, onReplace) {
  field.hidden = !saves;
  if (!saves) return;
  const [replace, exporter, eraser] = [".replace", ".export", ".erase"].map((it) =>
    find(field, it),
  );
  const say = (/** @type {string} */ words) => {
    setText(find(field, ".remark"), words);
    find(field, ".remark").scrollIntoView({ block: "center" });
  };
  /** @type {(progress: string, remark: string) => Promise<void>} */
  const take = async (progress, remark) => {
    const isStored = await campaign.replace(progress);
    onReplace(
      isStored ? remark : `${remark} It could not be stored, and so lasts only for this visit.`,
    );
  };

  exporter.hidden = eraser.hidden = campaign.progress === "";
  exporter.onclick = () => saveFile(`tickreel.${saves.extension}`, campaign.progress);
  confirmFirst(eraser, "Erase it all?", () => take("", `Your progress in ${game} is erased.`));
  try {
    if (campaign.progress) campaign.check(campaign.progress);
  } catch (error) {
    const why = Object(error).message;
    say(
      `Your stored progress cannot be read: ${why}. It is left as it is, and nothing new is saved until you import or start over.`,
    );
  }

  /** @type {HTMLInputElement} */
  const picker = find(field, "[type=file]");
  find(field, ".import").onclick = () => picker.click();
  watchPicker(picker, async (file) => {
    replace.hidden = true;
    try {
      if (file.size > saves.mostBytes) throw new Error("it is far too large to be a save");
      const progress = campaign.check(await textOf(file));
      const finish = () => take(progress, `${file.name} is imported.`);
      if (campaign.progress === "") return await finish();
      say(
        `${file.name} has ${campaign.tally(progress)}. It would take the place of your own, with ${campaign.tally(campaign.progress)}, so export that first if you want to keep it.`,
      );
      Object.assign(replace, { hidden: false, onclick: finish }).focus();
    } catch (error) {
      say(`${file.name} cannot be imported: ${Object(error).message}. Your progress is as it was.`);
    }
  });
}

/**
 * Some editors on Windows save as UTF-16.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}
