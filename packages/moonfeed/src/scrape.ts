export * from "@moonfeed/scrape";
