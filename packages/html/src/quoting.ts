import { inPieces } from "@moonfeed/xmlmini/internal";

/** Makes text safe as content or as a double-quoted value, and leaves its entities as they are. */
export function escapeMarkup(text: string): string {
  if (!/["<]/.test(text)) return text;
  return inPieces(text, (piece) => piece.replaceAll("<", "&lt;").replaceAll('"', "&quot;"));
}

/** Writes each `&` as an entity. */
export function escapeAmpersands(text: string): string {
  return text.includes("&") ? inPieces(text, (piece) => piece.replaceAll("&", "&amp;")) : text;
}

/** Plain text as HTML. */
export function escapeText(text: string): string {
  return escapeMarkup(escapeAmpersands(text));
}
