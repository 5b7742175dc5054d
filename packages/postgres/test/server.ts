import { startPostgres } from "../../../scripts/postgres.js";

/** One server for all the tests that do not stop theirs. */
export default async function start({ provide }) {
  const { url, remove } = await startPostgres();
  provide("database", url);
  return remove;
}
