// The dialog for a game of your own.
import { MazeEditor } from "../../pkg/paclab.js";
import { bindDialog, find, onClick, setText } from "../dom.js";
import { explainIn } from "../message.js";
import { readDraft, writeDraft } from "./editor-draft.js";
import { bindMaze } from "./editor-maze.js";
import { bindRules } from "./editor-rules.js";
import { loadPanel, once } from "./parts.js";

/** @import { App } from "../classroom.js" */
/** @typedef {{ picture?: string, isMarking?: boolean }} EditorOptions */

/** @param {() => void} attempt */
const explain = (attempt) => explainIn("#editor-error", attempt);

const bind = once(async (/** @type {App} */ { page, dispatch }) => {
  await loadPanel("editor");
  const dialog = bindDialog("#editor");
  const editor = new MazeEditor(page.gameSettings(false)[0]);
  const [update, rules] = [bindMaze(editor, explain, loadDraft), bindRules()];
  const fieldset = find("#rules", HTMLFieldSetElement);
  let isMarking = false;
  /** The maze and rules as they were last loaded or saved, so that only an edit makes a draft. */
  let savedState = "";

  const getDraftFields = () => ({
    picture: editor.text().picture,
    rules: rules.pairs().map(([, value]) => value),
  });

  function saveDraft() {
    const fields = getDraftFields();
    if (savedState === (savedState = JSON.stringify(fields))) return;
    writeDraft({ base: page.gameSettings(isMarking), ...fields });
    find("#draft-option", HTMLOptionElement).disabled = false;
  }

  function loadDraft() {
    const draft = readDraft();
    if (!draft) return;
    editor.paste(draft.picture);
    rules.fill(draft.rules);
  }

  for (const type of ["input", "change", "click", "pointerup", "keyup"]) {
    dialog.addEventListener(type, () => dialog.open && saveDraft());
  }
  onClick("#use-game", () =>
    explain(() => {
      /** @type {[string, string][]} */
      const pairs = [["maze", editor.name()], ...(fieldset.disabled ? [] : rules.pairs())];
      const isDraft = readDraft()?.picture === editor.text().picture;
      dispatch(isMarking ? { setMarkingRules: { pairs } } : { setGame: { pairs } });
      // The draft now belongs to the new game, and must not hide the old one after Back.
      if (isDraft) writeDraft({ base: page.gameSettings(isMarking), ...getDraftFields() });
      dialog.close();
    }),
  );

  return (/** @type {EditorOptions} */ options) => {
    isMarking = options.isMarking ?? (dialog.open && isMarking);
    const [settings, draft] = [page.gameSettings(isMarking), readDraft()];
    editor.startFrom(settings[0]);
    rules.fill(settings.slice(1));
    if (String(draft?.base) === String(settings)) explain(loadDraft);
    savedState = JSON.stringify(getDraftFields());
    find("#draft-option", HTMLOptionElement).disabled = !draft;
    setText(
      "#maze-notice",
      options.picture === undefined ? "" : (editor.paste(options.picture) ?? ""),
    );
    saveDraft();
    fieldset.disabled = (isMarking ? page.homework() : page.text()).task === "one-ghost";
    find("#fixed-rules", HTMLElement).hidden = !fieldset.disabled;
    if (!dialog.open) dialog.showModal();
    explain(update);
  };
});

/**
 * Edits the game of the experiment on show, or with `isMarking` that of the marking.
 * @param {App} app
 * @param {EditorOptions} [options]
 */
export async function openEditor(app, options = {}) {
  (await bind(app))(options);
}
