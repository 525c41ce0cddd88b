export { TvPage } from "./TvPage.tsx";
