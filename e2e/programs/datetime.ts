import { type DateTime, formatRfc3339, parseDateTime } from "@moonfeed/datetime";

const date: DateTime = parseDateTime("Tue, 05 Mar 2024 10:00:00 +0100");
// @ts-expect-error The types are real ones.
date.unixSeconds satisfies string;
console.log(formatRfc3339(date));
