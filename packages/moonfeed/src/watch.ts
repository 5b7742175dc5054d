export * from "@moonfeed/watch";
