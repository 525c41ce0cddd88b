/** What a room shows only now and then. It is fetched on demand, through room/on-demand.ts. */

export { Devices } from "./Devices.tsx";
export { LastResult } from "./LastResult.tsx";
export { Rename } from "./Rename.tsx";
export { MySeat, TvLink } from "./sharing.tsx";
export { Standings } from "./Standings.tsx";
