// Starts a PostgreSQL server in a temporary folder, on loopback.
//
//   node scripts/postgres.js               prints its URL, and runs until Ctrl-C
//   node scripts/postgres.js COMMAND...    runs a command with the URL in TEST_DATABASE
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Debian keeps the server's programs off the path. */
const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65534, gid: 65534 };

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...versions.map((one) => join(DEBIAN, one, "bin"))];
  const found = folders.find((folder) =>
    ["initdb", "pg_ctl", "postgres"].every((one) => existsSync(join(folder, one))),
  );
  if (!found) throw new Error("PostgreSQL's server is not on the path. Install the package postgresql.");
  return found;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Makes and starts a server. `stop("immediate")` is a crash, and `remove` ends it for good. */
export async function startPostgres() {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), "moonfeed-postgres-"));
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  const [password, port] = [randomUUID(), await freePort()];
  writeFileSync(join(folder, "password"), password);
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ["-D", "data", ...args], { cwd: folder, ...user });
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=200`;
  const start = () => run("pg_ctl", "start", "--wait", "--log=log", "-o", options);
  const stop = (mode = "fast") => run("pg_ctl", "stop", "--wait", `--mode=${mode}`);
  const remove = async () => {
    if (existsSync(join(folder, "data/postmaster.pid"))) await stop("immediate");
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    await run(
      "initdb",
      "-U",
      "moonfeed",
      "--pwfile=password",
      "-A",
      "scram-sha-256",
      "-E",
      "UTF8",
      "--no-locale",
      "-N",
    );
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgres://moonfeed:${password}@127.0.0.1:${port}/postgres`, start, stop, remove };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [command, ...args] = process.argv.slice(2);
  const { url, remove } = await startPostgres();
  const interrupted = Promise.race(["SIGINT", "SIGTERM"].map((name) => once(process, name)));
  try {
    if (command) {
      const child = spawn(command, args, { stdio: "inherit", env: { ...process.env, TEST_DATABASE: url } });
      void interrupted.then(() => child.kill());
      process.exitCode = (await once(child, "exit"))[0] ?? 1;
    } else {
      console.log(url);
      const keepAlive = setInterval(() => {}, 2 ** 30);
      await interrupted;
      clearInterval(keepAlive);
    }
  } finally {
    await remove();
  }
}
