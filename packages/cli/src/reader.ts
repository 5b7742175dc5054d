// All that reading a file takes. The build makes this one chunk, with no writer in it, so that it loads quickly.
export { formatRfc3339 } from "@moonfeed/datetime";
export { detect, FeedError, parse, parseStream } from "@moonfeed/detect";
