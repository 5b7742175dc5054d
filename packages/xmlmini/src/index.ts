export { type XmlAttributes, type XmlValue, XmlWriter, type XmlWriterOptions } from "./internal.ts";
