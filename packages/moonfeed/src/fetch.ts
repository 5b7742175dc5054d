export * from "@moonfeed/fetch";
