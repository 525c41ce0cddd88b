// Container queries and units, for the style sheet that tools/legacy-styles.ts rewrote.

export interface Comparison {
  feature: "width" | "height" | "aspect-ratio";
  sign: "<" | "<=" | ">" | ">=";
  amount: number;
  unit: "px" | "rem" | "em" | "";
}

export interface Query {
  name: string;
  anyOf: Comparison[][];
}

export interface Containers {
  selector: string;
  queries: Query[];
}

export function watchContainers({ selector, queries }: Containers): void {
  const watched = new Set<Element>();
  const described = new WeakMap<Element, string>();
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const size = `${contentRect.width} ${contentRect.height}`;
      if (described.get(target) === size) continue;
      described.set(target, size);
      describe(target as HTMLElement, contentRect, selector, queries);
      // Its content may now change its height, and a browser reports a second change in one frame as an error.
      sizes.unobserve(target);
      requestAnimationFrame(() => watched.has(target) && sizes.observe(target));
    }
  });
  new MutationObserver(() => {
    const present = new Set(document.querySelectorAll(selector));
    for (const gone of watched) {
      if (present.has(gone)) continue;
      watched.delete(gone);
      described.delete(gone);
      sizes.unobserve(gone);
      for (const name of ["data-cqw", "data-cqh", "data-meets"]) gone.removeAttribute(name);
    }
    for (const container of present) {
      if (!watched.has(container)) sizes.observe(container);
      watched.add(container);
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}

function describe(container: HTMLElement, { width, height }: DOMRectReadOnly, selector: string, queries: Query[]) {
  const style = getComputedStyle(container);
  const [type, names] = ["type", "name"].map((part) => style.getPropertyValue(`--container-${part}`).trim());
  const measured = { width, height, "aspect-ratio": width / height };
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const pixels = { px: 1, "": 1, rem, em: parseFloat(style.fontSize) };

  function holds({ feature, sign, amount, unit }: Comparison): boolean {
    const excess = measured[feature] - amount * pixels[unit];
    return { "<": excess < 0, "<=": excess <= 0, ">": excess > 0, ">=": excess >= 0 }[sign];
  }
  container.dataset.meets = queries.flatMap(({ name, anyOf }, index) =>
    names.split(" ").includes(name) && anyOf.some((all) => all.every(holds)) ? [index] : []
  ).join(" ");

  // A container's own rules use the units of the one around it, so legacy.css hands these to its children by depth.
  let depth = 0;
  for (let outer: Element | null | undefined = container; (outer = outer?.parentElement?.closest(selector));) depth++;
  for (
    const [unit, length, applies] of [["cqw", width, type.endsWith("size")], ["cqh", height, type === "size"]] as const
  ) {
    container.style.setProperty(`--${unit}-${depth}`, `${length / 100}px`);
    container.dataset[unit] = applies ? `${depth}` : "";
  }
}
