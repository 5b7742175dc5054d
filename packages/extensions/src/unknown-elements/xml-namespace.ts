/** What the prefix `xml` stands for in every document. */
export const XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
