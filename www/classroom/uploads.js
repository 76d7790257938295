// Reads the files and directories that were chosen or dropped, for the marking.
import { SubmissionFiles } from "../../pkg/paclab.js";
import { readText } from "../disk.js";
import { reasonOf } from "../message.js";

/** @typedef {File | FileSystemEntry} Upload A file, or a dropped directory. */

/**
 * @param {SubmissionFiles} files
 * @param {string[]} path
 * @param {File | Promise<File>} pendingFile
 */
async function addFile(files, path, pendingFile) {
  let contents;
  try {
    const file = await pendingFile;
    SubmissionFiles.checkReadable(file.name, file.size);
    contents = await file.arrayBuffer();
  } catch (error) {
    return files.addUnreadable(path, reasonOf(error));
  }
  files.addFile(path, new Uint8Array(contents));
  for (let bytes = files.peekUndecoded(); bytes; bytes = files.peekUndecoded()) {
    files.setText(await readText(new Blob([bytes])));
  }
}

/**
 * @param {SubmissionFiles} files
 * @param {string[]} path
 * @param {FileSystemEntry} entry
 */
async function addEntry(files, path, entry) {
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    return addFile(files, path, new Promise((resolve, reject) => fileEntry.file(resolve, reject)));
  }
  files.addDirectory(path);
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} It gives 100 entries at most, and at last none. */
  const readBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await readBatch(); batch.length > 0; batch = await readBatch()) {
    for (const child of batch.filter(({ name }) => !SubmissionFiles.isSkipped(name))) {
      await addEntry(files, [...path, child.name], child);
    }
  }
}

/**
 * @param {SubmissionFiles} files
 * @param {Upload[]} uploads A chosen directory comes as its files, each with a relative path.
 */
export async function addUploads(files, uploads) {
  let chosenRoot = "";
  for (const upload of uploads) {
    if (!(upload instanceof File)) {
      await addEntry(files, [upload.name], upload);
      continue;
    }
    const path = (upload.webkitRelativePath || upload.name).split("/");
    if (path.length > 1 && path[0] !== chosenRoot) files.addDirectory([(chosenRoot = path[0])]);
    const skippedFrom = path.findIndex(
      (name, depth) => depth > 0 && SubmissionFiles.isSkipped(name),
    );
    if (skippedFrom < 0) await addFile(files, path, upload);
    // A skipped file still shows that its student's directory exists.
    else if (skippedFrom === 2) files.addDirectory(path.slice(0, skippedFrom));
  }
}
