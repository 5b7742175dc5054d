import { type ColumnDefinitionBuilder, type Generated, type Kysely, sql } from "kysely";

/** Times are in milliseconds since 1970. Text from a feed is only ever inside JSON, which escapes what SQL cannot hold. */
export interface Tables {
  sources: {
    /** Never used again, so that a check that was under way cannot write to a source that has come back. */
    id: Generated<number>;
    label: string;
    /** A `WatchSource` as JSON, if it is a subscription. Other sources' definitions stay with their process. */
    definition: string | null;
    /** Stands for the `feeds.json` that lists it. It is not kept on a server. */
    list: string | null;
    /** The earliest time at which any loop wants to check it. Each decides by the state. `null` if none wants to. */
    next_check_at: number | null;
    /** Stands for the settings of the process that gave that time. A loop with others works out its own. */
    schedule_key: string | null;
    /** When it was last checked, asked for or put off. Each loop then looks at it again, and so does each server. */
    rescheduled_at: number | null;
    asked_at: number | null;
    /** In SQLite, the presence of the process that is checking it. */
    checker: string | null;
    /** `Followers` as JSON, from the processes whose configuration has it. */
    followers: string | null;
    /** When its items last changed, or `null` once the search index has them. */
    unindexed_since: Generated<number | null>;
    /** Stands for the secrets that were left out of its words in the index. */
    index_key: string | null;
    /** A `SourceState` as JSON; `null` before the first check. */
    state: string | null;
    /** The feed's own fields, as JSON. */
    channel: string | null;
  };
  items: {
    source_id: number;
    /** Higher for an item that was found later, or that stood above the others found with it. */
    place: number;
    first_seen_at: number;
    /** Its date, or when it was first seen if it has none or that lies in the future. */
    sort_at: number;
    /** `null` while it is listed. Higher for an item that left the feed later. */
    departure: number | null;
    /** Differs whenever `json` does; `null` once the item is no longer kept. */
    digest: string | null;
    /** An `ItemMemory` as JSON. */
    print: string;
    /** The item as published. It is last, so that SQLite reads the others without it. */
    json: string | null;
  };
  /** The items whose words are in the `TextIndex`. Only a process that searches adds any. */
  search_entries: {
    /** Higher for a newer item. */
    id: number;
    source_id: number;
    place: number;
    /** The item's, when it was indexed. */
    digest: string;
  };
  deliveries: {
    id: Generated<number>;
    /** The label. What is owed outlives a source that is removed. */
    source: string;
    target: string;
    /** A digest of the item's id. */
    item_key: string;
    change_id: string;
    kind: "added" | "updated";
    created_at: number;
    attempts: Generated<number>;
    tried_at: Generated<number>;
    next_try_at: Generated<number>;
    /** The answer to this change has paused its whole target until then. */
    paused_until: Generated<number>;
    /** A digest of the URL that asked for the pause. Another URL under the same name is not paused. */
    paused_by: string | null;
    is_set_aside: Generated<0 | 1>;
    /** The presence of the process that is sending it. */
    sender: string | null;
    /** A `Fault` as JSON. */
    error: string | null;
    /** A `Payload` as JSON. */
    json: string;
  };
  /** One row, with the `Followers` of all subscriptions as JSON. */
  subscription_followers: { followers: string };
  /** These tell other processes of changes: to the sources, to their contents, or that a registered source was deleted. */
  revisions: { name: "list" | "contents" | "registrations"; part: number; value: number };
}

export const FORMAT = 2;

/** The store's database, or a transaction in it. */
export type Db = Kysely<Tables>;

/** The `contents` counter is split over this many rows. With one row, checks on a server would commit one at a time. */
export const REVISION_PARTS = 64;

/**
 * Makes the tables of format 2. `ID` and `counted` are how the database numbers rows, in 64 bits.
 *
 * A format that has been released never changes, and the JSON in the columns belongs to it: a change needs a migration.
 */
export async function createTables(
  db: Db,
  ID: "integer" | "bigint",
  counted: (id: ColumnDefinitionBuilder) => ColumnDefinitionBuilder,
) {
  const { schema } = db;
  const TIME = "double precision";
  const required = (column: ColumnDefinitionBuilder) => column.notNull();
  const zero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);
  const steps = [
    schema
      .createTable("sources")
      .addColumn("id", ID, (column) => counted(column.primaryKey()))
      .addColumn("label", "text", (column) => column.notNull().unique())
      .addColumn("definition", "text")
      .addColumn("list", "text")
      .addColumn("next_check_at", TIME)
      .addColumn("schedule_key", "text")
      .addColumn("rescheduled_at", TIME)
      .addColumn("asked_at", TIME)
      .addColumn("checker", "text")
      .addColumn("followers", "text")
      .addColumn("unindexed_since", TIME, (column) => column.defaultTo(0))
      .addColumn("index_key", "text")
      .addColumn("state", "text")
      .addColumn("channel", "text"),
    schema.createIndex("sources_by_next_check").on("sources").column("next_check_at"),
    schema.createIndex("sources_by_rescheduling").on("sources").column("rescheduled_at"),
    schema
      .createIndex("unindexed_sources")
      .on("sources")
      .column("unindexed_since")
      .where("unindexed_since", "is not", null),
    schema
      .createTable("items")
      // A foreign key would cost a query for each item. Whoever writes or deletes items locks their source's row.
      .addColumn("source_id", ID, required)
      .addColumn("place", "integer", required)
      .addColumn("first_seen_at", TIME, required)
      .addColumn("sort_at", TIME, required)
      .addColumn("departure", "integer")
      .addColumn("digest", "text")
      .addColumn("print", "text", required)
      .addColumn("json", "text")
      .addPrimaryKeyConstraint("items_by_source", ["source_id", "place"]),
    schema
      .createIndex("kept_items")
      .on("items")
      .columns(["sort_at", "source_id", "place"])
      .where(sql.ref("digest"), "is not", null),
    schema
      .createTable("search_entries")
      .addColumn("id", "bigint", (column) => column.primaryKey())
      .addColumn("source_id", ID, (column) => column.notNull().references("sources.id"))
      .addColumn("place", "integer", required)
      .addColumn("digest", "text", required)
      .addUniqueConstraint("search_entries_by_item", ["source_id", "place"]),
    schema
      .createTable("deliveries")
      .addColumn("id", ID, (column) => counted(column.primaryKey()))
      .addColumn("source", "text", required)
      .addColumn("target", "text", required)
      .addColumn("item_key", "text", required)
      .addColumn("change_id", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("created_at", TIME, required)
      .addColumn("attempts", "integer", zero)
      .addColumn("tried_at", TIME, zero)
      .addColumn("next_try_at", TIME, zero)
      .addColumn("paused_until", TIME, zero)
      .addColumn("paused_by", "text")
      .addColumn("is_set_aside", "integer", zero)
      .addColumn("sender", "text")
      .addColumn("error", "text")
      .addColumn("json", "text", required),
    schema.createIndex("deliveries_by_source").on("deliveries").columns(["source", "target", "is_set_aside", "id"]),
    schema.createIndex("deliveries_by_target").on("deliveries").columns(["target", "is_set_aside", "attempts", "id"]),
    schema.createIndex("deliveries_by_age").on("deliveries").column("created_at"),
    schema
      .createTable("revisions")
      .addColumn("name", "text", required)
      .addColumn("part", "integer", required)
      .addColumn("value", TIME, required)
      .addPrimaryKeyConstraint("revisions_by_name", ["name", "part"]),
    schema.createTable("subscription_followers").addColumn("followers", "text", required),
    db.insertInto("subscription_followers").values({ followers: "{}" }),
    // A new store must not give the versions of one that it replaces.
    db
      .insertInto("revisions")
      .values((["list", "contents", "registrations"] as const).map((name) => ({ name, part: 0, value: Date.now() }))),
    db.insertInto("revisions").values(
      Array.from({ length: REVISION_PARTS - 1 }, (_, index) => ({
        name: "contents" as const,
        part: index + 1,
        value: 0,
      })),
    ),
  ];
  for (const step of steps) await step.execute();
}
