import type { RoomSettings } from "../../protocol.ts";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { OverDays } from "../OverDays.tsx";
import { t } from "./messages.ts";
import type { SectionProps } from "./section.ts";

const PATIENCES = ["day", "three_days", "never"] as const;

export function paceSummary({ pace, stand_ins }: RoomSettings): string | false {
  return pace === "slow" ? t("summary.slow") : !stand_ins && t("summary.noStandIns");
}

export function Pace({ view: { settings }, disabled, change }: SectionProps) {
  const slow = settings.pace === "slow";
  return (
    <>
      <OverDays checked={slow} disabled={disabled} onChange={(on) => change({ pace: on ? "slow" : "live" })} />
      {slow
        ? (
          <Choice
            label={t("patience")}
            value={settings.patience}
            options={PATIENCES.map((patience) => [patience, t(`patience.${patience}`)] as const)}
            disabled={disabled}
            onChange={(patience) => change({ patience })}
          />
        )
        : (
          <Toggle
            label={t("standIns")}
            hint={t("standIns.hint")}
            checked={settings.stand_ins}
            disabled={disabled}
            onChange={(stand_ins) => change({ stand_ins })}
          />
        )}
    </>
  );
}
