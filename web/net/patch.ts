import type { PatchOp } from "../protocol.ts";

/** Applies a JSON Patch. The result shares with `before` all that the patch left alone, and `before` is unchanged. */
export function patched<Value>(before: Value, ops: PatchOp[]): Value {
  return ops.reduce<unknown>((node, op) => changed(node, op.path.split("/").slice(1), op), before) as Value;
}

function changed(node: unknown, [step, ...rest]: string[], op: PatchOp): unknown {
  const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
  const members = node as Record<string, unknown>;
  const value = rest.length ? changed(members[key], rest, op) : op.value;
  const action = rest.length ? "replace" : op.op;
  if (Array.isArray(node)) {
    const items = [...node];
    items.splice(key === "-" ? items.length : +key, action === "add" ? 0 : 1, ...action === "remove" ? [] : [value]);
    return items;
  }
  const copy = { ...members, [key]: value };
  if (action === "remove") delete copy[key];
  return copy;
}
