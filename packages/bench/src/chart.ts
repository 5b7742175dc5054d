import { median, type Row } from "./compare.ts";

const WIDTH = 720;
const TOP = 64;
const STEP = 40;
const BAR_START = 116;
const LONGEST_BAR = 420;
// An image cannot know the colour of its page, so it brings a background, which follows the reader's scheme.
const STYLE = `
    text { font: 14px system-ui, "Segoe UI", Helvetica, Arial, sans-serif; fill: #1f2328 }
    .title { font-size: 17px } .title, .ours { font-weight: 600 } .note { font-size: 13px; fill: #59636e }
    .card { fill: #fff; stroke: #d1d9e0 } .bar { fill: #8c959f } .bar.ours { fill: #5a4fcf }
    @media (prefers-color-scheme: dark) {
      text { fill: #f0f6fc } .note { fill: #9198a1 }
      .card { fill: #0d1117; stroke: #3d444d } .bar { fill: #656c76 } .bar.ours { fill: #9d94ff }
    }`;

/** The headline comparison as an SVG bar chart. Each peer's bar is the subject's over their ratio, as in the table. */
export function drawChart([subject, ...peers]: Row[], caption: string): string {
  const ours = (subject?.speed ?? 0) / 1e6;
  const others = peers.flatMap(({ name, subject }) => (subject ? [{ name, ratio: median(subject.ratios) }] : []));
  const bars = [{ name: "MoonFeed", ratio: 1 }, ...others.sort((a, b) => a.ratio - b.ratio)];
  const scale = LONGEST_BAR * Math.min(...bars.map(({ ratio }) => ratio));
  const height = TOP + bars.length * STEP + 34;
  const labels = bars.map(({ ratio }, index) =>
    index === 0 ? `${ours.toFixed(0)} MB/s` : `takes ${ratio.toFixed(1)}× as long`,
  );
  const shapes = bars.map(({ name, ratio }, index) => {
    const y = TOP + index * STEP + 8;
    const length = Math.round(scale / ratio);
    const kind = index === 0 ? "ours" : "peer";
    return `
  <text class="${kind}" x="${BAR_START - 10}" y="${y + 18}" text-anchor="end">${name}</text>
  <rect class="bar ${kind}" x="${BAR_START}" y="${y}" width="${length}" height="26" rx="3"/>
  <text class="${kind}" x="${BAR_START + length + 10}" y="${y + 18}">${labels[index]}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">
  <title>Parsing speed: ${bars.map(({ name }, index) => `${name} ${labels[index]}`).join(", ")}</title>
  <style>${STYLE}
  </style>
  <rect class="card" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8"/>
  <text class="title" x="20" y="32">Parsing speed (longer is faster)</text>
  <text class="note" x="20" y="53">Each library at its defaults. MoonFeed also sanitizes HTML, reads dates and resolves URLs.</text>${shapes.join("")}
  <text class="note" x="20" y="${height - 16}">${caption}</text>
</svg>
`;
}
