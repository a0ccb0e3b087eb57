// Files in and out: an import, a download, the share sheet.

import { isOnHomeScreen } from "./device.js";
import { element } from "./dom.js";
import { applyPreferences } from "./preferences.js";
import { sayDuring } from "./status.js";
import { send } from "./taps.js";

const LARGEST_FILE = 50_000_000;
const SLOW_FILE = 300_000;
const JSON_TYPE = "application/json";
const IMPORT = { name: "import_file", args: {} };
let chosenFor = IMPORT;
let unshared = null;

// The taps that tell Python of a file that has left the device, which a cancelled share sheet's hasn't.
const afterwards = new WeakMap();
const noteHandedOver = (file) => afterwards.get(file) && send(afterwards.get(file));

function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  noteHandedOver(file);
}

export function dropShare() {
  unshared = null;
  element("to-share").hidden = true;
}

// On the home screen a download would save nothing. A share sheet opens only just after a tap, so it asks for another.
function cannotShare(file) {
  if (!isOnHomeScreen) return download(file);
  unshared = file;
  element("to-share").hidden = false;
  element("to-share").scrollIntoView({ block: "nearest" });
}

async function shareFile(file) {
  dropShare();
  // Share sheets refuse JSON, and an import doesn't mind the extension.
  const shared = file.type === JSON_TYPE ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file;
  try {
    await navigator.share({ files: [shared] });
    noteHandedOver(file);
  } catch (error) {
    // The first is the players' Cancel, and the second a sheet that is open already.
    if (!["AbortError", "InvalidStateError"].includes(error.name)) cannotShare(file);
  }
}

export const shareAgain = () => shareFile(unshared);

export function handOverFile(file, share) {
  if (share || (isOnHomeScreen && navigator.share)) shareFile(file);
  else download(file);
}

export function handOver({ name, text, share, then }) {
  const file = new File([text], name, { type: name.endsWith(".html") ? "text/html" : JSON_TYPE });
  afterwards.set(file, then);
  handOverFile(file, share);
}

export function chooseFile(name, args = {}) {
  chosenFor = { name, args };
  element("file").click();
}

async function importChosen({ target }) {
  const [file] = target.files;
  if (!file) return;
  const { name, args } = chosenFor;
  chosenFor = IMPORT;
  const content = file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  target.value = "";
  const read = () => send(name, { ...args, name: file.name, size: file.size }, null, content && new Uint8Array(content));
  if (file.size > SLOW_FILE) await sayDuring("Reading the file. A large one takes a while…", read);
  else read();
  applyPreferences(); // A backup brings them along.
}

export function listenForImports() {
  element("file").addEventListener("change", importChosen);
}
