import type { Compilable, SchemaModule } from "kysely";

/**
 * The steps from an empty file to today's tables. A store's `user_version` is how many it has had.
 *
 * A step that has been released never changes. The JSON in the columns belongs to the format too: a change to the
 * model or to the item matcher's keys needs a step that rewrites it.
 */
export const MIGRATIONS: ((schema: SchemaModule) => Compilable[])[] = [
  // 1
  (schema) => [
    schema
      .createTable("sources")
      .addColumn("id", "integer", (column) => column.primaryKey())
      .addColumn("label", "text", (column) => column.notNull().unique())
      .addColumn("state", "text")
      .addColumn("asked_at", "integer")
      .addColumn("followed_at", "integer")
      .addColumn("checker", "text")
      .addColumn("deliverer", "text"),
    schema
      .createTable("contents")
      .addColumn("source_id", "integer", (column) => column.primaryKey().references("sources.id"))
      .addColumn("channel", "text", (column) => column.notNull())
      .addColumn("seen", "text", (column) => column.notNull())
      .addColumn("items", "text", (column) => column.notNull()),
    schema
      .createTable("changes")
      .addColumn("id", "integer", (column) => column.primaryKey().autoIncrement())
      .addColumn("source_id", "integer", (column) => column.notNull().references("sources.id"))
      .addColumn("kind", "text", (column) => column.notNull())
      .addColumn("taken_by", "text", (column) => column.notNull().defaultTo("[]"))
      .addColumn("item", "text", (column) => column.notNull()),
    schema.createIndex("changes_of_source").on("changes").columns(["source_id", "id"]),
  ],
];
