interface Member<Value> {
  value: Value;
  /** Leads to the root, which stands for the whole group (union-find). */
  parent: Member<Value> | null;
  /** The group's values, gathered at its root. */
  group: Value[];
}

/** Groups the values that share a key, directly or through others. Groups and their values keep the order given. */
export function connected<Value>(values: Value[], keysOf: (value: Value) => (string | null)[]): Value[][] {
  const members = values.map((value): Member<Value> => ({ value, parent: null, group: [] }));
  const holders = new Map<string, Member<Value>>();
  for (const member of members) {
    for (const key of keysOf(member.value)) {
      if (key === null) continue;
      const holder = holders.get(key);
      if (holder === undefined) holders.set(key, member);
      else join(rootOf(member), rootOf(holder));
    }
  }
  const groups: Value[][] = [];
  for (const member of members) {
    const { group } = rootOf(member);
    if (group.push(member.value) === 1) groups.push(group);
  }
  return groups;
}

function join<Value>(root: Member<Value>, otherRoot: Member<Value>): void {
  if (root !== otherRoot) root.parent = otherRoot;
}

/** Halves the path as it goes, so that a long chain is not walked again. */
function rootOf<Value>(member: Member<Value>): Member<Value> {
  let current = member;
  while (current.parent !== null) {
    current.parent = current.parent.parent ?? current.parent;
    current = current.parent;
  }
  return current;
}
