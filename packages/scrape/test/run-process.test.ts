import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../testing/folder.ts";
import { runProcess } from "../src/run-process.ts";

const options = { directory: undefined, timeoutMs: 30_000, signal: undefined };

test("a list is run without a shell, and its output is returned", async () => {
  expect(await runProcess(["echo", "$HOME; a"], options)).toEqual({ stdout: "$HOME; a\n", stderr: "", fault: null });
});

test("a line for the shell gets its input, and need not read it", async () => {
  expect((await runProcess("read n; exit $n", { ...options, input: "7\n" })).fault.text).toBe("exited with status 7");
  expect((await runProcess("true", { ...options, input: "a".repeat(2 ** 20) })).fault).toBeNull();
});

test("a line for the shell may leave a job in the background", async () => {
  const directory = folderWith();
  await runProcess("(sleep 0.2; touch done) &", { ...options, directory });
  await expect.poll(() => existsSync(join(directory, "done")), { timeout: 20_000 }).toBe(true);
});

test.each([[["sleep", "100"]], ["sleep 100"]])("%j is killed by the timeout, and by the signal", async (command) => {
  expect((await runProcess(command, { ...options, timeoutMs: 50 })).fault.code).toBe("Timeout");
  const { fault } = await runProcess(command, { ...options, signal: AbortSignal.abort() });
  expect(fault.text).toBe("was ended by SIGKILL");
});
