/** The one door to playing online. All behind it is a download of its own, which is never preloaded. */
export type { Channel } from "./channel.ts";
export { channels, connectRunningGames } from "./channels.ts";
export { accept, host, invitationTo, isSigned, roleIn, signedLink } from "./seats.ts";
