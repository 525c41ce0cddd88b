export default {
  "claim.asked": "You have asked for {who}’s seat. Tell the others this number, so they know it is you.",
  "claim.unreachable": "Cannot reach the server. Still trying",
  "claim.nobodyHere": `
    Nobody who can vote is here. Ask a friend to open the room by {deadline}: your request waits, even if you close
    this page
  `,
  "claim.waiting": "Waiting for their vote",
  "door.knocked": "You are at the door, as {who}.",
  "door.waiting":
    "{here, select, true {Waiting for the owner to let you in} other {Waiting for the owner to come back}}",
  "claim.cancel": "Cancel the request",
} as const;
