import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes.ts";
import { Icon, type IconName } from "../../../ui/Icon.tsx";

/** Something that the room has to say above the game. */
export interface BannerItem {
  key: string;
  icon: IconName;
  /** It needs this viewer now, and rings as it appears. */
  urgent?: boolean;
  text: ComponentChildren;
  actions?: ComponentChildren;
}

export function Banner(
  { banner, hidden, children }: { banner: BannerItem; hidden?: boolean; children?: ComponentChildren },
) {
  const { key, icon, urgent, text, actions } = banner;
  return (
    <div class={classes("banner", urgent && "urgent")} hidden={hidden} data-banner={key}>
      <Icon name={icon} />
      <p role={urgent ? "alert" : "status"}>{text}</p>
      {(actions || children) && <div class="cluster">{actions}{children}</div>}
    </div>
  );
}
