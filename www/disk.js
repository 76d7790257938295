// Reading a user's file, and saving one for them.
import { Page } from "../pkg/paclab.js";
import { create } from "./dom.js";

/**
 * Unlike `File.text`, it follows a byte order mark. A file past the size limit is refused unread.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    Page.checkFileSize(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

let lastUrl = "";

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(contents);
  create("a", { href: lastUrl, download: name }).click();
}
