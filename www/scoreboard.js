// The line above a board.
import { setText } from "./dom.js";

/**
 * @param {Element} board
 * @param {{ score: string, player: string, lives: number }} text
 */
export function renderScoreboard(board, { score, player, lives }) {
  setText(".game-score", score, board);
  setText(".player", player, board).title = player;
  setText(".lives", "●".repeat(lives), board).setAttribute("aria-label", `Lives: ${lives}`);
}
