export { MePage } from "./MePage.tsx";
export { PrivacyPage } from "./PrivacyPage.tsx";
