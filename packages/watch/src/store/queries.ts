import { sql } from "kysely";
import type { Database } from "./database.ts";

const text = (name: string) => sql.raw<string>(`:${name}`);
const number = (name: string) => sql.raw<number>(`:${name}`);
const none = sql.lit(null);

/** Every query that the store makes. `:labels` is a JSON list, since SQLite limits the number of parameters. */
export function prepareQueries(database: Database) {
  const { build } = database;
  const label = text("label");
  const id = number("id");
  const labels = sql<string>`(select value from json_each(:labels))`;
  const lease = (column: "checker" | "deliverer") => ({
    take: database.rows(
      build
        .insertInto("sources")
        .values({ label, [column]: text("holder") })
        .onConflict((conflict) =>
          conflict
            .column("label")
            .doUpdateSet({ [column]: text("holder") })
            .where(sql.ref(column), "is", text("previous")),
        )
        .returning(["id", "state", "asked_at"]),
    ),
    holder: database.rows(build.selectFrom("sources").select(`${column} as name`).where("label", "=", label)),
    release: database.statement(build.updateTable("sources").set(column, none).where("id", "=", id)),
  });
  const stamp = (column: "asked_at" | "followed_at") =>
    database.statement(
      build
        .insertInto("sources")
        .columns(["label", column])
        // Without a `where`, SQLite would read the `on` that follows as a join's.
        .expression(sql`select value, :now from json_each(:labels) where true`)
        .onConflict((conflict) =>
          conflict
            .column("label")
            .doUpdateSet({ [column]: number("now") })
            .where(sql<number>`coalesce(${sql.ref(column)}, 0)`, "<=", number("before")),
        ),
    );
  const pendingCount = build
    .selectFrom("changes")
    .select(sql<number>`count(*)`.as("count"))
    .where("source_id", "=", sql.ref<number>("sources.id"));
  const contents = { channel: text("channel"), seen: text("seen"), items: text("items") };
  const contentsOfLabel = build
    .selectFrom("contents")
    .innerJoin("sources", "sources.id", "contents.source_id")
    .where("label", "=", label);

  return {
    checker: lease("checker"),
    deliverer: lease("deliverer"),
    stampAsked: stamp("asked_at"),
    stampFollowed: stamp("followed_at"),
    sources: database.rows(
      build
        .selectFrom("sources")
        .select(["label", "state", "asked_at", pendingCount.as("pending")])
        .where("label", "in", labels),
    ),
    followedAt: database.rows(build.selectFrom("sources").select("followed_at").where("id", "=", id)),
    finishCheck: database.statement(
      build
        .updateTable("sources")
        .set({ state: text("state"), checker: none })
        .where("id", "=", id),
    ),
    contents: database.rows(contentsOfLabel.select(["channel", "seen", "items"])),
    feed: database.rows(contentsOfLabel.select(["channel", "items"])),
    putContents: database.statement(build.replaceInto("contents").values({ source_id: id, ...contents })),
    addChange: database.statement(
      build.insertInto("changes").values({ source_id: id, kind: sql.raw(":kind"), item: text("item") }),
    ),
    labelsWithChanges: database.rows(
      build
        .selectFrom("sources")
        .select("label")
        .where("id", "in", build.selectFrom("changes").select("source_id").distinct()),
    ),
    firstChange: database.rows(
      build.selectFrom("changes").selectAll().where("source_id", "=", id).orderBy("id").limit(sql.lit(1)),
    ),
    markChange: database.statement(build.updateTable("changes").set("taken_by", text("takenBy")).where("id", "=", id)),
    clearChange: database.statement(build.deleteFrom("changes").where("id", "=", id)),
  };
}
