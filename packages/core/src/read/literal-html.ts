import { inPieces } from "@moonfeed/xmlmini/internal";

/** Text as HTML, with every `&`, `<` and `>` written as an entity. */
export function escapeHtml(text: string): string {
  return inPieces(text, (piece) => piece.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"));
}
