import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { configFolder, FEEDS_FILE, SETTINGS_FILES } from "./load.ts";

const SCRIPT_FILE = "extract.mjs";

const SETTINGS = { "max-retries": 3, "request-timeout": 20, "script-timeout": 20 };

// The example asks nothing of anyone's server, so it works offline and may be left in.
const SOURCES = [
  {
    label: "example",
    origin: "https://example.org/",
    title: "An example source",
    extractor: ["node", SCRIPT_FILE],
    fetch: false,
    greeting: "MoonFeed is watching",
  },
];

const SCRIPT = `// An extractor. Its last argument names a JSON file, and it prints the items that it finds as JSON.
import { readFileSync } from "node:fs";

// The file has every key of the source. Unless "fetch" is false, it has the page too, as "webstr".
const { url, greeting } = JSON.parse(readFileSync(process.argv.at(-1), "utf8"));

// This one makes up an item for each day.
const today = new Date().toISOString().slice(0, 10);
const item = { title: \`\${greeting} on \${today}\`, link: \`\${url}#\${today}\`, pubDate: today };

console.log(JSON.stringify({ items: [item] }));
`;

/** A file of the example configuration. */
export interface ExampleFile {
  path: string;
  /** `false` if it was there already, and has been left as it was. */
  isWritten: boolean;
}

/** Makes an empty `feeds.json` in a folder, by default the platform's config folder, unless it has one. */
export async function ensureSourcesFile(directory?: string): Promise<void> {
  await writeNew(configFolder(directory), FEEDS_FILE, "[]\n");
}

/** Writes a working example into a folder, by default the platform's config folder. It overwrites nothing. */
export async function writeExample(directory?: string): Promise<ExampleFile[]> {
  const folder = configFolder(directory);
  const write = (name: string, content: string) => writeNew(folder, name, content);
  const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
  // A new moonfeed.json would hide a scrapyard.json.
  const settingsFile = SETTINGS_FILES.find((name) => existsSync(join(folder, name))) ?? SETTINGS_FILES[0];
  const settings = await write(settingsFile, json(SETTINGS));
  const feeds = await write(FEEDS_FILE, json(SOURCES));
  return feeds.isWritten ? [settings, feeds, await write(SCRIPT_FILE, SCRIPT)] : [settings, feeds];
}

async function writeNew(folder: string, name: string, content: string): Promise<ExampleFile> {
  const path = join(folder, name);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    // Origins and headers will be added, and they are often secrets.
    await writeFile(path, content, { flag: "wx", mode: 0o600 });
    return { path, isWritten: true };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    return { path, isWritten: false };
  }
}
