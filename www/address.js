// Keeps the tab's address and history in step with what is on show.
import { Page } from "../pkg/paclab.js";

/**
 * What a reload restores. The tab's history holds it, so each tab has its own.
 * @typedef {object} TabState
 * @property {string[]} [kept] The library's ids for what is on show.
 * @property {string} [watched]
 */

const RETRY_MS = 500;

/** @type {TabState} */
export const initialTabState = history.state ?? {};
let tabState = initialTabState;
/** @type {{ url: URL, isNewEntry: boolean } | undefined} An address that the tab is yet to show. */
let pending;
let retryTimer = 0;

const getUrl = () => new URL(pending?.url ?? location.href);

/** What follows the `#`. */
export const getLink = () => getUrl().hash.slice(1);

/** @param {"embed" | "projector"} mode */
export const hasMode = (mode) => new URLSearchParams(getUrl().search.toLowerCase()).has(mode);

/** The lesson on show, which links keep; empty for none. */
export const lessonInLink = () =>
  Array.from(new URLSearchParams(getLink())).find(
    ([key]) => key.trim().toLowerCase() === "lesson",
  )?.[1] ?? "";

/**
 * An embedded page shares its host's Back button, so it adds no entries.
 * @param {{ hash?: string, search?: string }} parts
 * @param {boolean} isNewEntry
 */
function setAddress(parts, isNewEntry) {
  const url = Object.assign(getUrl(), parts);
  pending = { url, isNewEntry: (isNewEntry && !hasMode("embed")) || !!pending?.isNewEntry };
}

/**
 * It takes effect with the next `rememberForReload`.
 * @param {string} link
 * @param {boolean} isNewEntry
 */
export function setLink(link, isNewEntry) {
  const lesson = lessonInLink() && `lesson=${encodeURIComponent(lessonInLink())}&`;
  setAddress({ hash: `#${lesson}${link}` }, isNewEntry);
}

/** @param {string} link */
export function pushLinkWithoutLesson(link) {
  setAddress({ hash: `#${link}` }, true);
  updateHistory();
}

/**
 * Follows `link` as if the user had clicked it.
 * @param {string} link
 */
export function navigateTo(link) {
  if (link === getLink()) return;
  pushLinkWithoutLesson(link);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {string} search */
export function replaceQuery(search) {
  setAddress({ search }, false);
  updateHistory();
}

/** @param {TabState} state */
export function rememberForReload(state) {
  tabState = state;
  updateHistory();
}

/** After many changes in a few seconds, Safari throws, and Chromium silently drops the call. */
function updateHistory() {
  clearTimeout(retryTimer);
  const hasState = () => JSON.stringify(history.state ?? {}) === JSON.stringify(tabState);
  try {
    if (pending)
      history[pending.isNewEntry ? "pushState" : "replaceState"](tabState, "", pending.url);
    else if (!hasState()) history.replaceState(tabState, "");
  } catch {
    // The check below schedules a retry.
  }
  if (pending?.url.href === location.href) pending = undefined;
  if (pending || !hasState()) retryTimer = setTimeout(updateHistory, RETRY_MS);
}

/** Normalises a link that was mistyped, or changed by a mail program or a course site. */
function normalizeAddress() {
  const { search, hash } = getUrl();
  const { query, fragment } = Page.parseAddress(search + hash);
  if (query === search.slice(1) && fragment === hash.slice(1)) return;
  setAddress({ search: query, hash: fragment }, false);
  updateHistory();
}

/** Call it before anything else reads the address or listens for `hashchange`. */
export function bindAddress() {
  addEventListener("hashchange", ({ isTrusted }) => {
    if (isTrusted) pending = undefined;
    normalizeAddress();
  });
  normalizeAddress();
}
