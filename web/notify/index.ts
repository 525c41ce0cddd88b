import { keepBadgeTrue } from "./badge.ts";
import { keepSubscribed } from "./subscription.ts";

export { Install } from "./Install.tsx";
export { NotificationSettings } from "./Notifications.tsx";
export { Nudge } from "./Nudge.tsx";
export { WhileWaiting } from "./WhileWaiting.tsx";

keepBadgeTrue();
keepSubscribed();
