import { Fragment } from "preact";
import { listParts } from "../locales/formats.ts";
import type { Level, PlayerView, RoomView } from "../protocol.ts";
import { classes } from "./classes.ts";
import { Icon } from "./Icon.tsx";
import { t } from "./messages.ts";

/** Both a room's `PlayerView` and a record's `RecordedPlayer` fit. */
export interface Person {
  seat: string;
  name: string;
  bot?: boolean | Level | null;
}

const HUES = 8;

const MASCOTS = ["foxes", "whales", "owls", "frogs", "bears"] as const;

/** The teams' numbers. A team's colour is the class `hue-${team}`. */
export const TEAMS = [...MASCOTS.keys()];

export function teamName(team: number): string {
  return t(`team.${MASCOTS[team]}`);
}

export function everyone(view: RoomView): PlayerView[] {
  return [...view.players, ...view.bench];
}

/** Whoever has this seat, or had it in the game just finished. */
export function personAt(view: RoomView, seat: string): Person & Partial<PlayerView> {
  const theirs = (player: Person) => player.seat === seat;
  const seated = everyone(view).find(theirs);
  if (seated) return seated;
  const gone = view.line_up.find(theirs);
  return { seat, name: gone?.name ?? view.departed[seat] ?? t("name.unknown"), bot: Boolean(gone?.bot) };
}

/** The class that sets `--hue` to this seat's colour. */
export function hueOf(seat: string): string {
  return `hue-${(Number(seat.replace(/\D/g, "")) + HUES - 1) % HUES}`;
}

function initial(name: string): string {
  const [first] = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(name), (part) => part.segment) : name;
  return first.toUpperCase();
}

export function Avatar({ of }: { of: Person }) {
  return (
    <span class={classes("avatar", hueOf(of.seat), of.bot && "bot")} data-initial={initial(of.name)} aria-hidden="true">
      {of.bot && <Icon name="bot" />}
    </span>
  );
}

/** A player's name, safe beside any other text. `plain` leaves out the avatar, for use in a sentence. */
export function Name({ of, plain }: { of: Person; plain?: boolean }) {
  if (plain) return <bdi translate={false}>{of.name}</bdi>;
  return (
    <span class="name">
      <Avatar of={of} />
      <bdi translate={false}>{of.name}</bdi>
    </span>
  );
}

/** "Ana, Ben and Cy". */
export function Names({ of }: { of: { name: string }[] }) {
  return (
    <>
      {listParts(of).map((part, index) => (
        <Fragment key={index}>{typeof part === "string" ? part : <bdi translate={false}>{part.name}</bdi>}</Fragment>
      ))}
    </>
  );
}
