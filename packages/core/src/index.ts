export { type BuiltInExtension, type NamespaceWriter, trustedNamespace, unreadable, wholeNumber } from "./internal.ts";
