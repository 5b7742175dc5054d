/** The one copy of a name that engines keep for property keys and literals. Two such strings compare in one step. */
export function intern(name: string): string {
  return Object.keys({ __proto__: null, [name]: 0 })[0] as string;
}
