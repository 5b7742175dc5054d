export * from "@moonfeed/serve";
export * from "@moonfeed/watch";
