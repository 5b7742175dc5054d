import type { Category } from "@moonfeed/model";
import { groupBy } from "../read/groups.ts";
import { checkKeyLength } from "../read/key-length.ts";
import type { Fields } from "./fields.ts";

/** The name of a category that is given as a string or as an object. */
export function checkCategoryName(list: Fields, index: number): string | null {
  const value = list.data[index];
  const isObject = typeof value === "object" && !Array.isArray(value);
  const name = isObject ? (list.object(index)?.requiredString("name") ?? null) : list.asString(value, index);
  return name && checkKeyLength("category", name);
}

/** The details that the caller gave, in `categories` itself or beside it. */
export function checkCategoryDetails(fields: Fields): Category[] {
  const { categories, categoryDetails } = fields.data;
  const beside = fields.asList(categoryDetails, "categoryDetails", checkDetails);
  const hasObjects = Array.isArray(categories) && categories.some((each) => typeof each === "object");
  return hasObjects ? [...fields.list("categories", checkDetails), ...beside] : beside;
}

/** Each category with its details. A name that is in several domains comes once for each. */
export function categoriesToWrite(common: { categories: string[]; categoryDetails: Category[] }): Category[] {
  const { categories, categoryDetails } = common;
  if (categoryDetails.length === 0) return categories.map(plainCategory);
  const byName = groupBy(categoryDetails, ({ name }) => name);
  return [...new Set(categories)].flatMap((name) => byName.get(name) ?? plainCategory(name));
}

function plainCategory(name: string): Category {
  return { name, domain: null, label: null };
}

function checkDetails(list: Fields, index: number): Category | null {
  const category = typeof list.data[index] === "string" ? null : list.object(index);
  if (category === null) return null;
  const [domain, label] = [category.string("domain"), category.string("label")];
  if ((domain ?? label) === null) return null;
  return { name: checkKeyLength("category", category.requiredString("name")), domain, label };
}
