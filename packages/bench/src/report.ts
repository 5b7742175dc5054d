import { median, type Row } from "./compare.ts";
import type { Comparison, FeedFile } from "./suite.ts";

const MEGABYTE = 1e6;
const NAMES_SHOWN = 3;

/** A comparison's results as a Markdown table, followed by the files that were left out. */
export function formatReport(comparison: Comparison, rows: Row[], verbose: boolean): string {
  const { title, generated, once, wallTime, unit } = comparison;
  const subject = rows[0]?.name;
  const rate = `${unit ?? "MB"}/s`;
  const speed = (value = Number.NaN) => figure(unit ? value : value / MEGABYTE, 1);
  const columns: [heading: string | false, cell: (row: Row) => string][] = [
    ["", (row) => row.name],
    [!generated && "files", (row) => String(row.files?.length)],
    [!generated && "MB", (row) => megabytesOf(row.files ?? [])],
    [rate, (row) => speed(row.speed)],
    [!generated && `${subject} on these, ${rate}`, (row) => speed(row.subject?.speed)],
    [rows.length > 1 && `${subject} is`, (row) => formatRatios(row.subject?.ratios)],
    [once === true && !comparison.inOtherProcess && "peak memory, MB", (row) => figure(row.peakBytes / MEGABYTE, 0)],
  ];
  const cells = columns.flatMap(([heading, cell]) => (heading === false ? [] : [[heading, ...rows.map(cell)]]));
  const method = `${once ? "one cold pass" : "warm"}, ${wallTime ? "wall" : "CPU"} time`;
  const notes = rows
    .filter(({ unread }) => unread.length > 0)
    .map(({ name, unread }) => `${name} did not read ${listNames(unread, verbose)}`);
  return [`${title} (${method})`, formatTable(cells), notes.join("\n")].filter(Boolean).join("\n\n");
}

/** The total size of some files. */
export function megabytesOf(files: FeedFile[]): string {
  return figure(files.reduce((sum, { bytes }) => sum + bytes.length, 0) / MEGABYTE, 2);
}

/** A count of files with the first few of their names, or all of them. */
export function listNames(files: { name: string }[], all: boolean): string {
  const shown = files.slice(0, all ? undefined : NAMES_SHOWN).map(({ name }) => name);
  const rest = files.length > shown.length ? ", ... (--verbose names all)" : "";
  return `${files.length}: ${shown.join(", ")}${rest}`;
}

function formatRatios(ratios: number[] | undefined): string {
  if (!ratios) return "-";
  return `${figure(median(ratios), 2)}x (${figure(Math.min(...ratios), 2)} to ${figure(Math.max(...ratios), 2)})`;
}

function figure(value: number, decimals: number): string {
  return Number.isNaN(value) ? "-" : value.toFixed(decimals);
}

/** Columns, each with its heading first, as a Markdown table. The first few hold text, and the rest figures. */
export function formatTable(columns: string[][], textColumns = 1): string {
  const padded = columns.map((cells, index) => {
    const width = Math.max(3, ...cells.map((cell) => cell.length));
    const rule = index < textColumns ? "-".repeat(width) : ":".padStart(width, "-");
    return cells.map((cell) => (index < textColumns ? cell.padEnd(width) : cell.padStart(width))).toSpliced(1, 0, rule);
  });
  return (padded[0] ?? []).map((_, line) => `| ${padded.map((cells) => cells[line]).join(" | ")} |`).join("\n");
}
